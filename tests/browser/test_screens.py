"""Every screen is accessible and fits."""

import io
from itertools import chain

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from tests import screens

KEY_BOXES = "keys => keys.map(key => key.getBoundingClientRect().toJSON())"
CUT_OFF = """() => [...document.querySelectorAll('#felt, #orders, .seat')]
    .filter(part => part.scrollHeight > part.clientHeight + 4 || part.getBoundingClientRect().bottom > innerHeight)
    .map(part => part.innerText)"""


@pytest.mark.parametrize("size", ["landscape", "phone"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(new_tablet, size):
    tablet, axe, found = new_tablet(size=screens.SIZES[size], reduced_motion="reduce"), Axe(), {}
    every = chain(screens.table_screens(tablet, 5), screens.panel_screens(tablet), screens.page_screens(tablet))
    for name in every:
        results = axe.run(tablet.page)
        if results.violations_count:
            found[name] = results.generate_report()
        assert tablet.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    assert not found, "\n".join(f"{name}: {report}" for name, report in found.items())


@pytest.mark.parametrize("size", ["landscape", "portrait"])
@pytest.mark.parametrize("people", [8, 10])
def test_a_full_table_needs_no_scrolling_and_the_keys_never_move(new_tablet, size, people):
    tablet, layouts = new_tablet(size=screens.SIZES[size], reduced_motion="reduce"), []
    for name in screens.table_screens(tablet, people):
        assert tablet.page.evaluate(CUT_OFF) == [], name
        layouts.append(tablet.page.locator(".keypad .key:visible").evaluate_all(KEY_BOXES))
    assert all(layout == layouts[0] for layout in layouts)
    assert min(min(box["width"], box["height"]) for box in layouts[0]) >= 56


def test_the_result_of_ten_people_prints_on_one_page(tablet):
    list(screens.table_screens(tablet, 10))
    tablet.page.goto(f"{tablet.address}/result")
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(tablet.page.pdf(format=paper))).pages) == 1


def test_the_form_follows_the_preset_and_warns_of_a_lopsided_game(tablet):
    page = tablet.page
    page.goto(tablet.origin)
    page.get_by_role("radio", name="Kitchen").tap()
    page.get_by_text("More rules").tap()
    expect(page.get_by_label("Doubling", exact=True)).to_have_value("none")
    expect(page.get_by_label("Minimum stake")).to_be_hidden()
    page.get_by_role("radio", name="Family").tap()
    tablet.fill_rules(ties="dealer")
    expect(page.locator(".warning")).to_contain_text("ties", timeout=20_000)


def test_orders_are_announced_and_are_spoken_only_when_asked(tablet):
    page = tablet.page
    page.add_init_script("said = []; speechSynthesis.speak = words => said.push(words.text)")
    tablet.set_up(["North", "East"]).enter("Deal 6 K 9 s")
    expect(page.get_by_role("status")).to_have_text("Dealer: turn the hole card.")
    assert page.evaluate("said") == []
    tablet.tap("Menu")
    tablet.tap("Speak the orders")
    tablet.tap("Close")
    tablet.enter("T")
    tablet.enter("2")
    assert page.evaluate("said")[1:] == ["Dealer has 16: must draw.", "Dealer has 18: must stand. Pay East 2."]


def test_the_keyboard_reaches_buttons_and_enter_still_deals(tablet):
    page = tablet.set_up(["North", "East"]).page
    page.get_by_role("button", name="East stakes 4").focus()
    page.keyboard.press("Space")
    page.get_by_role("button", name="Menu").press("Enter")
    page.wait_for_selector("dialog[open]")
    page.keyboard.press("Escape")
    tablet.tap("East stakes 5")
    tablet.type(". 9 k k s k")
    assert tablet.state()["chips"]["East"] == 55


def test_the_tip_on_staying_awake_shows_once(tablet):
    notice = tablet.set_up().page.locator("#notice")
    expect(notice).to_contain_text("keep the tablet awake")
    tablet.page.reload()
    tablet.at_table()
    expect(notice).to_be_empty()
