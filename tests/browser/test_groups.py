import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from companion.game.presets import parse_rules
from companion.store.evenings import catalogue
from companion.store.groups import records
from tests.benchmarks.groups import large_group
from tests.support.driver import Scorekeeper, opened
from tests.support.founding import found, next_evening, played

NAMES = ("North", "East", "South", "West")


@pytest.fixture
def db(server):
    with opened(server.folder) as db:
        yield db


def go(tablet, label):
    with tablet.page.expect_navigation():
        tablet.tap(label)


def says(device, words):
    expect(device.page.get_by_text(words).first).to_be_visible(timeout=15_000)


def seat(tablet, name):
    return tablet.page.get_by_role("button", name=f"{name}, seat")


def seats(tablet):
    return tablet.page.locator(".oval bdi").all_inner_texts()


def end_the_evening(tablet):
    tablet.tap("Menu")
    go(tablet, "End the evening")


def open_seat(tablet, person):
    tablet.do("Menu", "People and seats")
    tablet.touch(tablet.page.locator(f".seating [data-person='{person}'] button"))
    tablet.touch(tablet.page.locator(f"#panel [data-panel='seat/{person}']"))


def test_two_evenings_of_one_group(tablet, new_tablet, db):
    page = tablet.page
    tablet.set_up(NAMES[:3], "money", currency="EUR", entry="results")
    tablet.type("a l .")
    end_the_evening(tablet)
    go(tablet, "Date, title and note")
    go(tablet, "Start a group")
    page.get_by_label("The group’s name").fill("Friday")
    page.get_by_label("Add people").fill("West")
    go(tablet, "Start the group")
    says(tablet, "South owes East €0.40.")
    says(tablet, "North owes East €0.20.")

    go(tablet, "Next evening")
    tablet.slide(seat(tablet, "East"), seat(tablet, "North"))
    assert seats(tablet) == ["East", "North", "South"]
    page.reload()
    expect(page.locator(".oval bdi")).to_have_text(["East", "North", "South"])
    go(tablet, "Start")
    tablet.at_table()
    tablet.address = page.url

    phone = new_tablet(size=(375, 667))
    phone.page.goto(f"{phone.origin}/watch/{catalogue.newest_first(db)[0].evening.watch_token}")
    phone.page.get_by_role("radio", name="South").tap()
    phone.tap("This is me")
    phone.tap("5")
    says(phone, "The table has your stake")
    page.reload()
    tablet.at_table()
    tablet.type("l w .")
    assert tablet.state()["chips"] == {"East": 47, "North": 48, "South": 55}

    tablet.do("Menu", "People and seats")
    assert page.locator("#panel datalist option").evaluate_all("all => all.map(each => each.value)") == ["West"]
    page.get_by_label("Name", exact=True).fill("west")
    tablet.do("Join")
    open_seat(tablet, 2)
    says(tablet, "Cashing out now, North owes €0.60.")
    page.get_by_label("Whom does North pay?").select_option(label="South")
    go(tablet, "Paid")
    tablet.at_table()
    tablet.type("e l .")
    assert tablet.state()["money"]["transfers"] == [{"from": "west", "to": "East", "amount": 40}]

    end_the_evening(tablet)
    says(tablet, "include the €0.40 that South owed East from before.")
    go(tablet, "Friday")
    assert tablet.text(".league tbody") == (
        "1 South 2 1 +€0.60 +€0.30 2 East 2 1 +€0.40 +€0.20 3 West 1 0 −€0.40 −€0.40 4 North 2 0 −€0.60 −€0.30"
    )
    assert page.locator(".debts li").count() == 1
    go(tablet, "Paid: West owes East €0.40.")
    says(tablet, "Nobody owes anything.")


def test_seats_change_by_taps_and_by_keys_and_stop_at_ten(tablet, db):
    group, page = found(db, people=[f"Seat {letter}" for letter in "ABCDEFGHIJK"]), tablet.page
    page.goto(f"{tablet.origin}/group/{group.id}/next")
    page.get_by_label("Seat K", exact=True).tap()
    says(tablet, "The table seats 10 at most.")
    for letter in "DEFGHIJ":
        page.get_by_role("checkbox", name=f"Seat {letter}").tap()
    page.get_by_label("Someone else").fill(" <Guest> ")
    page.keyboard.press("Enter")
    tablet.touch(seat(tablet, "Seat A"))
    tablet.touch(seat(tablet, "Seat C"))
    assert seats(tablet) == ["Seat C", "Seat B", "Seat A", "<Guest>"]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    go(tablet, "Start")
    assert list(catalogue.newest_first(db)[0].table.names.values()) == ["Seat A", "Seat B", "<Guest>", "Seat C"]


def test_lots_turn_the_table_to_a_first_dealer(new_tablet, db):
    tablet = new_tablet(reduced_motion="reduce")
    tablet.page.goto(f"{tablet.origin}/evening/{played(Scorekeeper.start(db, NAMES, parse_rules({})), '+-+').id}/again")
    tablet.page.evaluate("Math.random = () => 0.6")
    tablet.tap("Draw lots for the deal")
    says(tablet, "The lot falls on South.")
    go(tablet, "Start")
    table = catalogue.newest_first(db)[0].table
    assert (table.dealer.name, list(table.names.values())) == ("South", ["South", "West", "North", "East"])


def test_rules_are_saved_as_they_stand_and_the_return_key_still_starts(tablet, db):
    group, page = found(db, people=NAMES), tablet.page
    page.goto(f"{tablet.origin}/group/{group.id}/next")
    go(tablet, "Change the rules")
    page.get_by_text("More rules").tap()
    tablet.fill_rules(max_stake=9)
    page.get_by_label("Save these rules under a name").fill("Ours")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tablet.tap("Clear them")
    go(tablet, "Ours")
    go(tablet, "Keep the rules below for the group")
    page.get_by_label("Player 5").press("Enter")
    tablet.at_table()
    evening, table = catalogue.newest_first(db)[0]
    assert (table.rules.max_stake, records.of_evening(db, evening.id).rules.max_stake, len(table.people)) == (9, 9, 4)


@pytest.mark.parametrize("size", [(1024, 768), (320, 568)])
def test_every_page_of_a_group_fits_and_is_clean(new_tablet, db, size):
    names = f"North East {'W' * 30}"
    group = found(db, "F" * 60, names.split(), parse_rules({"preset": "money", "currency": "EUR"}))
    played(next_evening(db, group, names), "+-")
    game = played(next_evening(db, group, names, with_debts=True), "B-")
    paths = [f"/group/{group.id}{page}" for page in ("", "/next", "/settings", "/debts", "/person?name=East")]
    paths += [f"/evening/{game.id}/{page}" for page in ("result", "about", "delete")]
    tablet = new_tablet(size=size)
    for path in (*paths, "/", "/evenings", "/groups/new"):
        assert tablet.page.goto(tablet.origin + path).ok
        assert tablet.page.evaluate("document.documentElement.scrollWidth") <= size[0], path
        assert [each["id"] for each in Axe().run(tablet.page).response["violations"]] == [], path


# The most people that each size of print is used for.
@pytest.mark.parametrize("people", [12, 45, 120])
def test_the_table_prints_on_one_page(tablet, db, people):
    tablet.page.goto(f"{tablet.origin}/group/{large_group(db, people, 80).id}")
    assert tablet.page.locator(".standings > .league tbody tr").count() == people
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(tablet.page.pdf(format=paper))).pages) == 1
