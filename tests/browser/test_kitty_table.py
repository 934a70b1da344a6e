"""A table with a kitty settles up by touch, and its result prints on one page."""

import io
from itertools import islice, permutations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from companion.evening import actions as do
from companion.evening.money import debts, payments
from companion.evening.records import Handover, Purpose
from companion.game.presets import parse_rules
from tests.benchmarks.result import play, sixteen_people
from tests.support.driver import Scorekeeper, opened
from tests.support.harness import PAUSE


@pytest.fixture
def db(server):
    with opened(server.folder) as db:
        yield db


def tap(page, name):
    page.evaluate(PAUSE)
    with page.expect_navigation():
        page.get_by_role("button", name=name).tap()


def test_the_kitty_is_asked_about_and_paid_out_in_part_and_then_whole(tablet, db):
    rules = parse_rules({"buy_in": 10, "currency": "EUR"})
    game, page = Scorekeeper.start(db, ["North", "East", "South"], rules), tablet.page
    game.rounds("B-")
    game.change_rules(buy_in=20)
    game.do(do.End())
    page.goto(f"{tablet.origin}/evening/{game.id}/result")
    tap(page, "Yes, there is a kitty")
    page.evaluate(PAUSE)
    page.get_by_text("Note part of a payment").tap()
    page.get_by_label("Amount paid").fill("40")
    tap(page, "Note it")
    expect(page.get_by_role("alert")).to_contain_text("no more than the whole")
    assert Axe().run(page).violations_count == 0
    page.get_by_label("Amount paid").fill("4,50")
    tap(page, "Note it")
    expect(page.get_by_role("button", name="North puts €5.50 more into the kitty")).to_be_visible()
    tap(page, "Mark all as paid")
    expect(page.locator(".all-settled")).to_be_in_viewport()
    assert payments.still_owed(game.table) == []


@pytest.mark.parametrize("people", [5, 10, 16])
def test_a_result_with_the_most_debts_and_a_new_price_prints_on_one_page(tablet, db, people):
    rules = {"buy_in": 10, "currency": "EUR", "decks": 6}
    if people == 16:
        game = sixteen_people(db, 8, **rules)
    else:
        game = Scorekeeper.start(db, [f"Seat {number}" for number in range(people)], parse_rules(rules))
        play(game, 8)
    pairs = islice(permutations(game.table.names, 2), debts.MOST_IN_AN_EVENING)
    brought = (Handover(*pair, 100 + at, "EUR", Purpose.BROUGHT_FORWARD) for at, pair in enumerate(pairs))
    game.do(do.NoteHandovers(tuple(brought)), do.SetKitty(True), do.ChangeRules({"buy_in": "20"}))
    tablet.page.goto(f"{tablet.origin}/evening/{game.id}/result")
    tablet.page.wait_for_selector("table.skill")
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(tablet.page.pdf(format=paper))).pages) == 1
