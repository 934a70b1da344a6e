"""Drives the app in a browser as a host would: by touch, and in the words on the buttons."""

import re
from urllib.parse import urlencode

from tests.support.harness import PAUSE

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
# A script taps faster than any finger. This is how long a person takes to see something new and reach for it.
_LOOK_MS = 520
_FINGERTIP_PX = 30
# All in one call, since finding a button by its name is the slow part of a tap.
_REACH_FOR = f"""target => {{
  {PAUSE};
  const box = target.getBoundingClientRect();
  const opensAPanel = target.matches("[data-panel]:not(.dim)");
  if (opensAPanel) document.querySelector("#panel .panel")?.classList.add("seen");
  return [[box.x + box.width / 2, box.y + box.height / 2], opensAPanel];
}}"""


class Tablet:
    def __init__(self, browser, origin, size=(1024, 768), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, has_touch=True, **options)
        self.context.set_default_timeout(15_000)
        self.page, self.origin, self.faults = self.context.new_page(), origin, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.taps, self._last = 0, None

    def set_up(self, names=NAMES, preset=None, **rules):
        """`preset` is a key such as "casino"; `rules` are house rules, and `entry`."""
        query = {"preset": preset.split()[0]} if preset else {}
        self.page.goto(
            f"{self.origin}/?{urlencode({key: _spelt(key, value) for key, value in (query | rules).items()})}"
        )
        for seat, name in enumerate(names, start=1):
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        self.tap("Start")
        self.at_table()
        self.address, self.taps = self.page.url, 0
        return self

    def fill_rules(self, **rules):
        for key, value in rules.items():
            field = self.page.locator(f"#{key}")
            is_choice = field.evaluate("field => field.tagName === 'SELECT'")
            (field.select_option if is_choice else field.fill)(str(value).lower())

    def at_table(self):
        self.page.wait_for_selector("main[data-revision]")

    def control(self, label):
        """The button or link of that name; in the panel, while one is open."""
        name = re.compile(f"^{re.escape(label).replace(':', ' ?:').replace('/', '.')}$")
        within = self.page.locator("#panel") if self.page.locator("[data-panel-open]").count() else self.page
        return within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name)).first

    def tap(self, label):
        self.touch(self.control(label))

    def touch(self, target):
        """One deliberate tap: never the second half of a double tap."""
        point, opens_a_panel = target.evaluate(_REACH_FOR)
        if self._last and max(abs(a - b) for a, b in zip(point, self._last, strict=True)) < _FINGERTIP_PX + 10:
            self.pause()
        target.tap()
        self.taps, self._last = self.taps + 1, point
        if opens_a_panel:
            self.page.wait_for_selector("#panel .panel:not(.seen)")

    def pause(self):
        self.page.wait_for_timeout(_LOOK_MS)

    def double_tap(self, label):
        """Twice on the same point, whatever lies there by the second time."""
        box = self.control(label).bounding_box()
        self.pause()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.wait()
        self.pause()

    def slide(self, start, end):
        """A quick finger from the middle of one element to the middle of another."""
        boxes = (each.bounding_box() for each in (start, end))
        (x, y), (to_x, to_y) = ((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes)
        screen = self.context.new_cdp_session(self.page)
        for step in range(6):
            points = [{"x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}]
            screen.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def touch_card(self, name, face):
        """Opens the last such card on a person's seat, by its corner, which no other card covers."""
        seat = self.page.get_by_role("group", name=name, exact=True)
        self.touch(seat.locator(".face text").get_by_text(face, exact=True).last)
        self.page.wait_for_selector("[data-panel-open]")

    def do(self, *labels):
        """Taps each in turn, and waits for its answer."""
        for label in labels:
            self.tap(label)
            self.wait()

    def enter(self, keys, wait=True):
        """Taps keypad keys, such as "Deal 9 K 7 s". An underscore stands for a space."""
        for key in keys.split():
            label = LABELS.get(key, key.replace("_", " "))
            self.touch(self.page.locator(".keypad, .answers").get_by_role("button", name=label, exact=True))
        if wait:
            self.wait()

    def type(self, keys):
        """Presses keys as fast as the browser takes them; a full stop is Enter."""
        self.page.keyboard.type(keys.replace(" ", "").replace(".", "\n"))
        self.wait()

    def wait(self):
        """Until every tap has been answered."""
        self.page.wait_for_selector("main[data-waiting='0']", state="attached")

    def state(self):
        return self.page.evaluate("address => fetch(address + '/state.json').then(r => r.json())", self.address)

    def text(self, selector):
        return " ".join(self.page.locator(selector).inner_text().split())

    def seat(self, name):
        """All that a person's seat says."""
        return " ".join(self.page.get_by_role("group", name=name, exact=True).inner_text().split())


def _spelt(key, value):
    return str(value) if key == "currency" else str(value).lower()
