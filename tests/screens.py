"""Every screen of the app in a crowded state, for the screenshots and for the accessibility and layout tests."""

SIZES = {"landscape": (1024, 768), "portrait": (768, 1024), "large": (1366, 1024), "phone": (390, 844)}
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
_OTHERS = ["a k", "k 6 r", "9 2 d 7", "k 5 q", "j 9 s", "a 7 s", "t 8 s"]


def table_screens(tablet, people):
    """Yields a name each time the table shows something new. Leaves one round settled."""
    tablet.set_up(NAMES[:people], "Casino")
    yield "stakes"
    tablet.type(". a 1")
    yield "insurance"
    tablet.type(" ".join([". n", *[_FOUR_HANDS, _NINE_CARDS, *_OTHERS][: people - 1]]))
    yield "play"
    tablet.type("7")
    yield "payout"


def panel_screens(tablet):
    page = tablet.page
    tablet.type(". 9 k 6 p")
    yield "refusal"
    tablet.tap("Hint")
    page.get_by_text("Best for").wait_for()
    yield "hint"
    tablet.type("2")
    for name, button in [("mend", "2: change"), ("stake", f"{NAMES[1]} stakes 2: change"), ("menu", "Menu")]:
        tablet.tap(button)
        page.wait_for_selector("dialog[open]")
        yield name
        tablet.tap("Close")
    tablet.tap("Menu")
    tablet.tap("Misdeal: void this round")
    tablet.tap("Enter totals instead")
    tablet.type(". d 8")
    yield "totals"
    tablet.tap("Menu")
    tablet.tap("Watch on a phone")
    page.get_by_text("Phones cannot reach").wait_for()
    yield "phones"
    tablet.tap("Open the watchers’ view here")
    tablet.tap(NAMES[1])
    page.wait_for_selector(".mine")
    yield "watch"


def page_screens(tablet):
    page = tablet.page
    for name in ["history", "people", "rules", "result", "delete", "round/1"]:
        page.goto(f"{tablet.address}/{name}")
        yield name.replace("/", "-")
    tablet.tap("Preview voiding it")
    page.get_by_text("What would move").wait_for()
    yield "preview"
    for name in ["evenings", "connect", "nowhere"]:
        page.goto(f"{tablet.origin}/{name}")
        yield name
    page.goto(tablet.origin)
    page.get_by_text("More rules").tap()
    tablet.fill_rules(ties="dealer", min_stake=9)
    tablet.tap("Start")
    page.wait_for_selector(".warning:not([hidden])")
    yield "home"
