"""The table in its most crowded states, for the screenshots and for the accessibility and layout tests."""

SIZES = {
    "landscape": (1024, 768),
    "portrait": (768, 1024),
    "phone-on-its-side": (844, 340),
    "low-window": (1093, 520),
    "phone": (390, 844),
}
NAMES = [
    "North",
    "North-east by the kitchen door",
    "East",
    "Süd-Ost",
    "South",
    "Юго-запад",
    "West",
    "北西",
    "Window seat",
    "By the fire",
]
_FOUR_HANDS = "8 8 p 8 p 8 p 3 d k  2 4 5 s  k 6 9  a s"
_NINE_CARDS = "2 2 2 3 2 a a 3 4 s"
_OTHERS = ["a k", "k 6 r", "9 9 p 2 d 7 k s", "k 5 q", "j 9 s", "a 7 s", "t 8 s"]


def at_each_size(tablet, sizes=SIZES):
    """Yields the name of each size once the page has it, and ends at the size that it began with."""
    before = tablet.page.viewport_size
    for name in sizes:
        tablet.page.set_viewport_size(dict(zip(("width", "height"), SIZES[name], strict=True)))
        yield name
    tablet.page.set_viewport_size(before)


def table_screens(tablet, people):
    """Yields a name each time the table shows something new."""
    tablet.set_up(NAMES[:people], "casino")
    yield "stakes"
    tablet.type(". a 1")
    yield "insurance"
    tablet.type(" ".join([". n", *[_FOUR_HANDS, _NINE_CARDS, *_OTHERS][: people - 1]]))
    yield "play"
    tablet.type("7")
    yield "payout"
    choose_entry(tablet, "Who won")
    tablet.type("p d w e" + " a e l d w"[: 2 * (people - 2)].rstrip(" d"))
    yield "marking"
    tablet.type(".")
    yield "marked-payout"
    choose_entry(tablet, "Chips only")
    yield "chips-only"


def choose_entry(tablet, label):
    tablet.tap("Menu")
    tablet.touch(tablet.page.locator("[data-panel=entry]"))
    tablet.touch(tablet.page.locator(f".way[data-label='{label}']"))
    tablet.wait()


def panel_screens(tablet):
    tablet.set_up(NAMES[:4], "money", max_stake=20, spots=2, double_for_less=True, buying=True)
    yield from _panels(tablet, seat=f"{NAMES[2]}: seat and chips", stake=f"{NAMES[2]} stakes 2: change", menu="Menu")
    for name, button in {"people": "People and seats", "entry": "Entry: Every card"}.items():
        tablet.tap("Menu")
        yield from _panels(tablet, **{name: button})
    tablet.type(". 9 k 6 p")
    yield "refusal"
    tablet.do("OK")
    tablet.tap("Hint")
    tablet.page.wait_for_selector("#coach .hint")
    yield "hint"
    yield from _panels(tablet, buy="Buy for more…", double="Double for less…")
    tablet.type("2")
    yield from _panels(tablet, mend=f"{NAMES[1]}, K, 6, 2: change")
    tablet.type("s k 7 s k 9 s k")
    tablet.do("Menu", "Correct round 1")
    yield "correcting"
    tablet.do("Cancel")
    choose_entry(tablet, "Who won")
    yield from _panels(tablet, marks=f"{NAMES[2]}: More")


def game_screens(tablet):
    tablet.set_up(NAMES[2:7], "pontoon", three_sevens="3:1")
    tablet.type(". y 9 a")
    yield "pontoon"
    tablet.type("f x 8")
    yield "pontoon-payout"
    tablet.set_up(["North", "East", "South"], "kitchen")
    tablet.type(". 6 k 9 s 5 4")
    yield "kitchen"
    tablet.type("7 s k 2")
    yield "kitchen-payout"


def page_screens(tablet):
    """The pages around an evening that has a settled round."""
    for name in ["history", "rules", "result", "count", "delete", "round/1"]:
        tablet.page.goto(f"{tablet.address}/{name}")
        yield name.replace("/", "-")
    for name in ["evenings", "connect", "nowhere", ""]:
        tablet.page.goto(f"{tablet.origin}/{name}")
        yield name or "home"


def _panels(tablet, **buttons):
    for name, button in buttons.items():
        tablet.tap(button)
        yield name
        tablet.tap("Close")
