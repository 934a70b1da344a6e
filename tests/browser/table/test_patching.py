"""A page that has been patched tap by tap is the page that a reload would give."""

from playwright.sync_api import expect

DRAWING = """() => ["status", "felt", "orders", "keypad"].map((id) => {
  const draw = (node) => node instanceof Element
    ? [node.tagName, [...node.attributes].map((a) => `${a.name}=${a.value}`).sort(), [...node.childNodes].map(draw)]
    : node.data;
  return draw(document.getElementById(id));
})"""


def assert_as_if_reloaded(tablet, other):
    other.page.goto(tablet.address)
    assert tablet.page.evaluate(DRAWING) == other.page.evaluate(DRAWING)


def test_through_a_split_a_payout_a_new_dealer_and_undo(tablet, new_tablet):
    tablet.set_up(["North", "<!-- a -->", "A > B"], rotate_every=1)
    other = new_tablet()
    for key in ".988p3dkqsk7skuusk.5":
        tablet.type(key)
        assert_as_if_reloaded(tablet, other)
    assert tablet.state()["chips"] == {"North": 50, "<!-- a -->": 52, "A > B": 48}


def test_when_another_device_adds_a_seat(tablet, new_tablet):
    tablet.set_up().do("East stakes 3")
    other = new_tablet()
    other.page.goto(tablet.address)
    other.do("Take over", "Menu", "People and seats")
    other.page.get_by_label("Name").fill("Window")
    other.do("Join")
    expect(tablet.page.locator("#felt")).to_contain_text("Window")
    assert_as_if_reloaded(tablet, other)


def test_a_button_that_keeps_its_job_is_never_replaced(tablet):
    def buttons_lost(selector, keys):
        tablet.page.evaluate("selector => { kept = [...document.querySelectorAll(selector)] }", selector)
        tablet.type(keys)
        return tablet.page.evaluate("kept.length ? kept.filter(each => !each.isConnected).length : 'none found'")

    tablet.set_up(preset="casino").type(".")
    assert buttons_lost(".keypad .key, .head button", "6 8 8 p 3 d k q s k 6 q") == 0
    tablet.set_up(entry="results")
    assert buttons_lost(".mark, .stakes .chip, .keypad .key", "w p w e . a") == 0


def test_when_two_seats_change_places_and_nothing_else_does(tablet, new_tablet):
    tablet.set_up(["North", "$2 <!--/-->", "South", "West"]).do("South stakes 3")
    swap = {"tap": {"do": "swap-seats", "person": 3, "other": 4}, "label": ""}
    tablet.page.evaluate("detail => document.dispatchEvent(new CustomEvent('companion:tap', { detail }))", swap)
    expect(tablet.page.locator(".name")).to_have_text(["North", "$2 <!--/-->", "West", "South"])
    assert_as_if_reloaded(tablet, new_tablet())
