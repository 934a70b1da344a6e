"""Every screen is accessible and fits."""

import io
from itertools import chain

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import screens

BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
SCROLLS = "table => table.scrollHeight > table.clientHeight + 1 || table.scrollWidth > table.clientWidth + 1"
CUT_SHORT = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.innerText)"


def boxes(tablet, selector):
    return tablet.page.locator(selector).locator("visible=true").evaluate_all(BOXES)


def test_axe_finds_nothing_and_nothing_scrolls_sideways(new_tablet):
    tablet, axe, found = new_tablet(reduced_motion="reduce"), Axe(), {}
    tours = (screens.table_screens(tablet, 5), screens.game_screens(tablet), screens.panel_screens(tablet))
    for name in chain(*tours, screens.page_screens(tablet)):
        results = axe.run(tablet.page)
        if results.violations_count:
            found[name] = results.generate_report()
        for size in screens.at_each_size(tablet, ["phone"]):
            assert tablet.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (name, size)
    assert not found, "\n".join(f"{name}: {report}" for name, report in found.items())


@pytest.mark.parametrize("people", [5, 8, 10])
def test_a_full_table_fits_every_screen_and_the_keys_never_move(new_tablet, people):
    tablet, keys_in_play = new_tablet(reduced_motion="reduce"), {}
    for name in screens.table_screens(tablet, people):
        for size in screens.at_each_size(tablet):
            (width, height), keys, where = screens.SIZES[size], boxes(tablet, ".keypad .key"), (name, size)
            assert min(min(key["width"], key["height"]) for key in keys) >= 56, where
            for box in keys + boxes(tablet, ".order"):
                assert min(box["left"], width - box["right"], height - box["bottom"]) >= 0, where
            touched = boxes(tablet, "#felt .chip, .mark, .option, .more")
            assert min(min(box["width"], box["height"]) for box in touched) >= 44, where
            assert tablet.page.locator(".pay strong, .score").evaluate_all(CUT_SHORT) == [], where
            if name == "payout" and (size, people) not in (("phone-on-its-side", 8), ("phone-on-its-side", 10)):
                [felt] = boxes(tablet, ".card-table" if size in ("landscape", "portrait") else "#felt")
                for order in boxes(tablet, ".pay strong"):
                    assert min(felt["right"] - 44 - order["left"], felt["bottom"] - order["bottom"]) >= 0, where
            if size in ("landscape", "portrait"):
                assert not tablet.page.locator(".card-table").evaluate(SCROLLS), where
            if name in ("insurance", "play"):
                assert keys_in_play.setdefault(size, keys) == keys, where


@pytest.mark.parametrize("size", ["phone", "phone-on-its-side"])
def test_on_a_phone_the_seat_in_turn_comes_into_view(new_tablet, size):
    tablet = new_tablet(size=screens.SIZES[size]).set_up(screens.NAMES, "casino")
    tablet.type(". 9")
    for _ in range(9):
        expect(tablet.page.locator(".seat.on")).to_be_in_viewport(ratio=0.95)
        tablet.type("k 7 s")


def test_a_correction_leaves_room_for_the_cards_on_a_phone_on_its_side(new_tablet):
    phone = new_tablet(size=screens.SIZES["phone-on-its-side"]).set_up(["North", "East"])
    phone.type(". 9 k q s k")
    phone.do("Menu", "Correct round 1")
    expect(phone.control("East, K, Q: change")).to_be_in_viewport(ratio=0.9)


def test_a_correction_with_ten_people_leaves_a_phone_room_for_the_cards(new_tablet):
    phone = new_tablet(size=screens.SIZES["phone"]).set_up(screens.NAMES, "casino")
    phone.type(". 9" + " t t s" * 9 + " 8")
    phone.do("Menu", "Correct round 1")
    heights = [boxes(phone, "#felt")[0]["height"] for _ in screens.at_each_size(phone, ["phone", "phone-on-its-side"])]
    assert heights[0] >= 380
    assert heights[1] >= 90


def test_who_won_with_seven_people_has_at_most_forty_controls_and_the_seat_says_won(tablet):
    tablet.set_up(screens.NAMES[:7], entry="results")
    for keys in ("", "w e a .", "w"):
        tablet.type(keys)
        assert len(boxes(tablet, "button, a[href], input, select, [data-tap]")) <= 40, keys
    tablet.page.touchscreen.tap(*(boxes(tablet, "#seat-3 .token")[0][edge] + 10 for edge in ("left", "top")))
    expect(tablet.control("East: Won")).to_have_attribute("aria-pressed", "true")


def test_pontoon_in_spanish_fits_a_low_tablet(new_tablet):
    tablet = new_tablet(size=(1024, 600), reduced_motion="reduce").set_up(screens.NAMES, "pontoon")
    tablet.page.goto(f"{tablet.address}?lang=es")
    tablet.at_table()
    for keys in (". 9 a x 8 f 0 7", "9 1 8"):
        tablet.type(keys)
        assert not tablet.page.locator(".card-table").evaluate(SCROLLS), keys


def test_the_seats_go_clockwise_either_way_up(tablet):
    tablet.set_up(screens.NAMES[:7])
    for size in screens.at_each_size(tablet, ["landscape", "portrait"]):
        centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes(tablet, ".seat")]
        middle_x, middle_y = (sum(each) / len(centres) for each in zip(*centres, strict=True))
        for (x, y), (next_x, next_y) in zip(centres, [*centres[1:], centres[0]], strict=True):
            assert (x - middle_x) * (next_y - middle_y) > (y - middle_y) * (next_x - middle_x), size


def test_the_result_of_ten_people_prints_on_one_page(tablet):
    next(name for name in screens.table_screens(tablet, 10) if name == "payout")
    tablet.page.goto(f"{tablet.address}/result")
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(tablet.page.pdf(format=paper))).pages) == 1


def test_orders_are_announced_and_are_spoken_only_when_asked(tablet):
    page = tablet.page
    # The first touch says a blank, which is what lets an iPad speak.
    page.add_init_script("said = []; speechSynthesis.speak = words => words.text.trim() && said.push(words.text)")
    tablet.set_up(["North", "East"]).enter("Deal 6 K 9 s")
    expect(page.locator("#announcement")).to_have_text("Dealer: turn the hole card.")
    assert page.evaluate("said") == []
    tablet.do("Menu", "Speak the orders", "Close", "10", "2")
    assert page.evaluate("said")[1:] == ["Dealer has 16: must draw.", "Dealer must stand on 18. Pay East 2."]


def test_the_keyboard_reaches_buttons_and_enter_still_deals(tablet):
    page = tablet.set_up(["North", "East"]).page
    tablet.control("East stakes 4").press("Space")
    tablet.control("Menu").press("Enter")
    page.wait_for_selector("[data-panel-open]")
    page.keyboard.press("Shift+Tab")
    assert page.evaluate("document.activeElement.closest('#panel') !== null")
    page.keyboard.press("Escape")
    expect(tablet.control("Menu")).to_be_focused()
    tablet.do("East stakes 5", "Menu", "Close")
    tablet.type(". 9 k k h")
    expect(page.locator("#coach")).to_contain_text("Hint for East Stand.")
    tablet.type("s k")
    assert tablet.state()["chips"]["East"] == 55


AS_IN_SAFARI = """
  let wasTapped = false;
  addEventListener("touchend", () => (wasTapped = true), true);
  window.locks = [];
  navigator.wakeLock = {
    async request() {
      if (!wasTapped) throw new DOMException("", "NotAllowedError");
      return locks[locks.length] = { released: false };
    },
  };"""


def test_the_screen_is_kept_awake_from_the_first_tap_and_again_after_sleep(tablet):
    tablet.context.add_init_script(AS_IN_SAFARI)
    page = tablet.set_up().page
    tablet.enter("Deal 9")
    assert (page.evaluate("locks.length"), tablet.text("#news")) == (1, "")
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.length") == 2


def test_the_tip_on_staying_awake_shows_once(tablet):
    news = tablet.set_up().page.locator("#news")
    expect(news).to_contain_text("keep the tablet awake")
    tablet.page.reload()
    tablet.at_table()
    expect(news).to_be_empty()
