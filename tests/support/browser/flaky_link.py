"""The app on loopback behind a link that misbehaves, and tables that are driven through it."""

import io
import math
import random
import threading
import time
from contextlib import closing, contextmanager

import msgspec
from werkzeug.test import run_wsgi_app

from companion.evening import actions as do
from companion.evening.controls.keyboard import meaning
from companion.game.moves import WayOfEntry
from companion.game.presets import parse_rules
from companion.store import database
from companion.store.evenings import starting
from companion.web.app import create_app
from tests.support.harness import TABLET_HOST, serving

NAMES = ("North", "East", "South", "West")
# News goes by itself, and a busy machine could look too late.
KEEP_THE_NEWS = """
localStorage.setItem("awake-tip", "shown");
new MutationObserver((changes) => {
  const told = changes.filter(({ target }) => target.id === "news").flatMap((change) => [...change.addedNodes]);
  for (const { textContent } of told) document.body.dataset.told = `${document.body.dataset.told}|${textContent}|`;
}).observe(document, { childList: true, subtree: true });
"""


class FlakyLink:
    """Only the table's script suffers, so pages still load. A device is known by its User-Agent."""

    def __init__(self, app, seed):
        self.app, self.chance, self.lock = app, random.Random(seed), threading.Lock()
        self.faults = ["none"]  # drawn from for each request
        self.polls_suffer = True
        self.forced = {}  # a device's fault, in place of the draw
        self.delayed, self.suffered, self.strangers = [], set(), set()

    def __call__(self, environ, respond):
        device = environ.get("HTTP_USER_AGENT")
        if device in self.strangers:
            environ["REMOTE_ADDR"] = "192.168.1.31"
        if not environ["PATH_INFO"].endswith(("/taps", "/view")):
            return self.app(environ, respond)
        body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))

        def copy():
            return environ | {"wsgi.input": io.BytesIO(body)}

        with self.lock:
            forced = self.forced.get(device)
            fault = forced or (self.chance.choice(self.faults) if body or self.polls_suffer else "none")
            overdue = self.delayed.pop(0) if self.delayed and self.chance.random() < 0.15 else None
            if body:
                self.suffered.add(fault)
                self.delayed += [copy()] * (fault == "request overtaken")
        if overdue:
            run_wsgi_app(self.app, overdue, buffered=True)
        if fault in ("none", "answer slow"):
            answer = self.app(copy(), respond)
            time.sleep(0.15 * (fault == "answer slow"))
            return answer
        if fault == "answer lost":
            run_wsgi_app(self.app, copy(), buffered=True)
        respond("200 OK", [("Content-Type", "application/json"), ("Forced", forced or "")])
        return [b'{"cut off']

    def deliver_the_rest(self):
        while self.delayed:
            run_wsgi_app(self.app, self.delayed.pop(), buffered=True)


class Room:
    def __init__(self, browser, link, origin, db):
        self.browser, self.link, self.origin, self.db = browser, link, origin, db
        self.contexts, self.errors = {}, []

    def start(self, entry="cards", **rules):
        self.log = starting.start(self.db, do.Open(NAMES, parse_rules(rules), WayOfEntry(entry)))
        self.address = f"{self.origin}/evening/{self.log.id}"
        return self

    def device(self, name="tablet", size=(1024, 768)):
        if name not in self.contexts:
            viewport = {"width": size[0], "height": size[1]}
            self.contexts[name] = self.browser.new_context(user_agent=name, has_touch=True, viewport=viewport)
            self.contexts[name].add_init_script(KEEP_THE_NEWS)
        return self.contexts[name]

    def open(self, name="tablet", **options):
        """A new tab on that device."""
        page = self.device(name, **options).new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(self.address)
        page.wait_for_selector("main[data-waiting]")
        return Tab(self, name, page)

    def hands(self):
        return [" ".join(seat.hands[0].cards) for seat in self.log.state().table.round.seats]

    def chips(self):
        return [person.chips for person in self.log.state().table.people[1:]]

    def standing_actions(self):
        return [entry.action for entry in self.log.standing()[1:]]


class Tab:
    def __init__(self, room, device, page):
        self.room, self.device, self.page = room, device, page
        self.last_touch = None

    def type(self, keys):
        """A full stop is Enter."""
        self.page.keyboard.type(keys.replace(" ", "").replace(".", "\n"))
        return self

    def touch(self, *names):
        """Touches the buttons of these names as fast as a script can, but for one that has come under the finger."""
        for name in names:
            within = self.page.locator("#panel" if self.page.locator("[data-panel-open]").count() else "main")
            button = within.get_by_role("button", name=name, exact=True).first
            box = button.bounding_box()
            point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if self.last_touch and self.last_touch[0] != name and math.dist(point, self.last_touch[1]) < 45:
                self.page.wait_for_timeout(520)
            button.tap()
            self.last_touch = (name, point)
            if name.endswith(": More"):
                self.page.wait_for_selector("[data-panel-open]")
        return self

    def act(self, table, action):
        """By its key, if it has one."""
        for key in "a23456789tjqksdprb.":
            if meaning(table, do.Key(key.replace(".", "enter"))) == action:
                return self.type(key)
        script = "tap => document.dispatchEvent(new CustomEvent('companion:tap', {detail: {tap, label: 'Other'}}))"
        self.page.evaluate(script, msgspec.to_builtins(action))
        return self

    def answered(self):
        self.page.wait_for_selector("main[data-waiting='0']")
        return self

    def caught_up(self):
        self.page.wait_for_selector(f"main[data-revision='{self.room.log.revision()}']")
        return self

    def was_told(self, news):
        self.page.wait_for_selector(f"body[data-told*='{news}']")

    def choose(self, words):
        # By the keyboard, since a script is quick enough to be taken for a double tap.
        self.page.locator("#queue").get_by_role("button", name=words).press("Enter")
        return self.answered()

    def row(self, name):
        return self.page.locator(f"#{name}-taps li").all_text_contents()

    @contextmanager
    def cut_off(self, fault="request lost"):
        # The banner may be up already, with a good answer still on its way.
        with self.page.expect_response(lambda response: response.headers.get("forced") == fault):
            self.room.link.forced[self.device] = fault
        self.page.wait_for_selector("#banner:not([hidden])")
        yield self
        del self.room.link.forced[self.device]


@contextmanager
def flaky_room(browser, folder, seed=0):
    link = FlakyLink(create_app(folder, lan=True, host_names=[TABLET_HOST]), seed)
    with serving(link) as origin, closing(database.connect(folder)) as db:
        room = Room(browser, link, origin, db)
        try:
            yield room
        finally:
            for context in room.contexts.values():
                context.close()
        assert room.errors == []
