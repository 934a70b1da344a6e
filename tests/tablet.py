"""Drives the app in a browser as a host would: by touch, and in the words on the buttons."""

import re

NAMES = ("North", "East", "South", "West")
LABELS = {
    "T": "10",
    "s": "Stand",
    "d": "Double",
    "p": "Split",
    "r": "Surrender",
    "b": "Dealer blackjack",
    "n": "No blackjack",
}


class Tablet:
    def __init__(self, browser, origin, size=(1024, 768), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, has_touch=True, **options)
        self.context.set_default_timeout(15_000)
        self.page, self.origin, self.faults = self.context.new_page(), origin, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))

    def set_up(self, names=NAMES, preset=None, **rules):
        self.page.goto(self.origin)
        for seat, name in enumerate(names, start=1):
            if not self.page.get_by_label(f"Player {seat}", exact=True).count():
                self.tap("Add a player")
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        if preset:
            self.page.get_by_role("radio", name=preset).tap()
        if rules:
            self.page.get_by_text("More rules").tap()
            self.fill_rules(**rules)
        self.tap("Start")
        self.at_table()
        self.address = self.page.url
        return self

    def fill_rules(self, **rules):
        for key, value in rules.items():
            field = self.page.locator(f"#{key}")
            is_choice = field.evaluate("field => field.tagName === 'SELECT'")
            (field.select_option if is_choice else field.fill)(str(value).lower())

    def at_table(self):
        self.page.wait_for_selector("main[data-revision]")

    def tap(self, label):
        name = re.compile(f"^{re.escape(label).replace(':', ' ?:')}$")
        self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name)).first.tap()

    def enter(self, keys, wait=True):
        """Taps keypad keys, such as "Deal 9 K 7 s". An underscore stands for a space."""
        for key in keys.split():
            label = LABELS.get(key, key.replace("_", " "))
            self.page.locator(".keypad").get_by_role("button", name=label, exact=True).tap()
        if wait:
            self.wait()

    def type(self, keys):
        """Presses keys as fast as the browser takes them; a full stop is Enter."""
        self.page.keyboard.type(keys.replace(" ", "").replace(".", "\n"))
        self.wait()

    def wait(self):
        """Until every tap has been answered."""
        self.page.evaluate(
            "async () => { while (localStorage.getItem(location.pathname)) await new Promise(r => setTimeout(r, 5)) }"
        )

    def state(self):
        return self.page.evaluate("address => fetch(address + '/state.json').then(r => r.json())", self.address)

    def text(self, selector):
        return " ".join(self.page.locator(selector).inner_text().split())
