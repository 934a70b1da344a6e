"""Drives the app in WebKit, the engine of every iPad, by the words on the screen."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.harness import PAUSE

PROGRAMS = ("WebKitWebDriver", "Xvfb")
NAMES = ("North", "East", "South", "West")
PATIENCE = 30
_FIND = """
const [selector, words] = arguments;
const says = (text) => text?.replace(/[\\u2066-\\u2069]/g, "").replace(/\\s+/g, " ").trim() === words;
return [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length
  && [each.getAttribute("aria-label"), each.textContent, each.firstChild?.textContent].some(says));
"""


@contextmanager
def virtual_screen():
    """Yields the environment in which a program draws on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1280x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "no_proxy": "*",
            }
        finally:
            screen.terminate()


@contextmanager
def launch_webkit(environment):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_size(1024, 820)
        yield driver


class IPad:
    """`driver` is Selenium's. Its pointer is a mouse: WebKitGTK makes no touch events."""

    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def open(self, path="/"):
        self.driver.get(path if "://" in path else self.origin + path)

    def set_up(self, names=NAMES, query=""):
        """`query` holds rule keys, such as "preset=casino"."""
        self.open(f"/?{query}")
        for seat, name in enumerate(names, start=1):
            self.fill(f"Player {seat}", name)
        self.follow("Start")
        self.address = self.driver.current_url
        return self

    def find(self, words, selector="button, a, summary, label"):
        return self.until(lambda: self.run(_FIND, selector, words), f"Nothing says {words!r}.")

    def tap(self, words):
        control = self.find(words)
        self.run(PAUSE)
        control.click()

    def follow(self, words):
        """Taps something that loads a page, and waits for that page."""
        with self.new_page():
            self.tap(words)

    @contextmanager
    def new_page(self):
        self.run("window.isOldPage = true")
        yield
        self.until(lambda: self.run("return !window.isOldPage && document.readyState === 'complete'"), "No new page.")

    def fill(self, label, text):
        field = self.run("return arguments[0].control", self.find(label, "label"))
        field.clear()
        field.send_keys(text)

    def type(self, keys):
        """Presses keys as fast as the browser takes them; a full stop is Enter. Follow it with `state(…)`."""
        ActionChains(self.driver).send_keys(keys.replace(" ", "").replace(".", Keys.ENTER)).perform()

    def state(self, **expected):
        """The evening's state.json, once it has the values given: `state(round=2)`."""
        seen = {}

        def arrived():
            script = "fetch(arguments[0]).then((answer) => answer.text()).then(arguments[1])"
            seen.update(json.loads(self.driver.execute_async_script(script, f"{self.address}/state.json")))
            return expected.items() <= seen.items()

        self.until(arrived, seen)
        return seen

    def text(self, selector="body"):
        return " ".join(self.run("return document.querySelector(arguments[0]).innerText", selector).split())

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, message="", seconds=PATIENCE):
        wait = WebDriverWait(self.driver, seconds, 0.05, [StaleElementReferenceException])
        return wait.until(lambda driver: condition(), message)
