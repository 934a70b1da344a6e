import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from companion.evening import actions as do
from companion.game.presets import parse_rules
from tests.benchmarks.result import sixteen_people
from tests.support.driver import Scorekeeper, opened
from tests.support.harness import PAUSE


@pytest.fixture
def db(server):
    with opened(server.folder) as db:
        yield db


def tap(page, name):
    button = page.get_by_role("button", name=name)
    button.wait_for()
    page.evaluate(PAUSE)
    button.tap()


def test_a_chips_only_evening_is_counted_paid_and_copied(tablet, db):
    rules = parse_rules({"preset": "money", "currency": "EUR"})
    game, page = Scorekeeper.start(db, ["North", "East", "South"], rules, "none"), tablet.page
    page.goto(f"{tablet.origin}/evening/{game.id}/result")
    tap(page, "End the evening")
    for name, pile in (("North", "70"), ("East", "45"), ("South", "30")):
        page.get_by_label(name).fill(pile)
    tap(page, "Count and end the evening")
    expect(page.get_by_role("alert")).to_contain_text("short by 5 chips")
    assert Axe().run(page).violations_count == 0
    page.get_by_label("South").fill("35")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("North wins the evening")

    tap(page, "No, nobody has paid yet")
    payment = page.get_by_role("button", name="South pays North €3.00.")
    payment.wait_for()
    page.evaluate(PAUSE)
    payment.dblclick()
    expect(payment).to_have_attribute("aria-pressed", "true")
    assert len(game.table.handovers) == 1
    assert Axe().run(page).violations_count == 0

    assert page.evaluate("navigator.clipboard ?? navigator.share") is None
    tap(page, "Share")
    expect(page.get_by_role("status")).to_have_text("Copied. Paste it into your group chat.")
    expect(page.get_by_role("textbox")).to_have_count(0)
    page.goto(f"{tablet.origin}/evening/{game.id}/count")
    page.get_by_label("North").press("Control+V")
    assert "South pays North €3.00. (paid)" in page.get_by_label("North").input_value()


def test_a_phone_leads_with_who_pays_whom_and_shares_by_the_systems_sheet(tablet, db):
    game = Scorekeeper.start(db, ["North", "East", "South"], parse_rules({"preset": "money", "currency": "EUR"}))
    game.rounds("+-")
    game.do(do.SetKitty(False))
    page = tablet.page
    page.set_viewport_size({"width": 390, "height": 660})
    page.goto(f"{tablet.origin}/evening/{game.id}/result")
    expect(page.get_by_role("button", name="South pays East €0.40.")).to_be_in_viewport(ratio=1)
    page.evaluate("navigator.share = async ({ text }) => { window.shared = text; }; null")
    tap(page, "Share")
    assert "South pays East €0.40." in page.evaluate("shared")
    page.evaluate("delete navigator.share; document.execCommand = () => false; null")
    tap(page, "Share")
    expect(page.get_by_role("textbox")).to_be_focused()


def test_colours_add_up_as_they_are_typed_and_a_typed_total_replaces_them(tablet, db):
    game = Scorekeeper.start(db, ["North", "East"], parse_rules({"bank": "dealer"}), "none")
    page = tablet.page
    page.goto(f"{tablet.origin}/evening/{game.id}/count")
    page.get_by_text("Count by colour").tap()
    page.get_by_label("White").fill("1")
    page.get_by_label("Red").fill("5")
    tap(page, "Use these values")
    for label, text in (("North: Red", "12"), ("North: White", "3"), ("East: Red", "9")):
        page.get_by_label(label).fill(text)
    expect(page.get_by_label("North", exact=True)).to_have_value("63")
    page.get_by_label("East", exact=True).fill("37")
    expect(page.get_by_label("East: Red")).to_have_value("")
    assert Axe().run(page).violations_count == 0
    tap(page, "Save the count")
    expect(page.get_by_role("heading", level=1)).to_contain_text("North leads")
    assert game.totals == {"North": 63, "East": 37}


def test_the_result_of_sixteen_people_prints_on_one_page(tablet, db):
    game = sixteen_people(db, 8, buy_in=10, currency="EUR")
    game.do(do.SetKitty(False))
    tablet.page.goto(f"{tablet.origin}/evening/{game.id}/result")
    tablet.page.wait_for_selector("table.skill")
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(tablet.page.pdf(format=paper))).pages) == 1


def test_an_early_leaver_is_cashed_out_from_their_seat(tablet, db):
    rules = parse_rules({"preset": "money", "currency": "EUR"})
    game, page = Scorekeeper.start(db, ["North", "East", "South"], rules), tablet.page
    game.rounds("+-")
    page.goto(f"{tablet.origin}/evening/{game.id}")
    page.locator("[data-panel='seat/3']").first.tap()
    expect(page.get_by_text("Cashing out now, South owes €0.40.")).to_be_visible()
    page.get_by_label("Whom does South pay?").select_option(label="North")
    with page.expect_navigation():
        tap(page, "Paid")
    assert [(each.payer, each.payee, each.amount) for each in game.table.handovers] == [(3, 1, 40)]
    assert list(game.stakes) == ["East"]
