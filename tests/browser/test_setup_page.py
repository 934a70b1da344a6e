from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.harness import PAUSE

PATIENT = 30_000


def open_form(tablet, query=""):
    tablet.page.goto(f"{tablet.origin}/?{query}")
    return tablet.page


def choose(page, name):
    page.get_by_role("radio", name=name).tap()


def unfold(page, words):
    page.locator("summary", has_text=words).tap()


def test_the_first_evening_has_at_most_22_controls(tablet):
    page = open_form(tablet)
    controls = page.locator("a[href], button, input, select, textarea, summary")
    for game in ("Family", "Kitchen", "Pontoon", "Casino"):
        choose(page, game)
        expect(page.get_by_role("status")).not_to_contain_text("Working out", timeout=PATIENT)
        assert 15 < sum(each.is_visible() for each in controls.all()) <= 22, game


def test_names_make_room_for_more_and_the_pile_follows_them(tablet):
    page = open_form(tablet)
    page.get_by_role("switch", name="For money").tap()
    pile = page.get_by_label("Chips each")
    for seat in range(1, 11):
        page.get_by_label(f"Player {seat}", exact=True).fill(chr(64 + seat))
    expect(page.locator(".names input")).to_have_count(10)
    expect(pile).to_have_value("250", timeout=PATIENT)
    pile.fill("60")
    page.reload()
    expect(pile).to_have_value("60")
    tablet.tap("Make it 250 each")
    tablet.tap("Start")
    tablet.at_table()
    tablet.address = page.url
    assert (set(tablet.state()["chips"].values()), tablet.state()["money"]["currency"]) == ({250}, "USD")


def test_a_game_fills_the_form_around_the_tables_own_rules(tablet):
    page = open_form(tablet)
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport()
    page.get_by_text("More rules").tap()
    unfold(page, "What you tap in")
    page.get_by_label("Decks").select_option("6")
    for game, splitting in (("Casino", "4"), ("Pontoon", "4"), ("Kitchen", "1")):
        choose(page, game)
        expect(page.get_by_label("Splitting")).to_have_value(splitting)
        expect(page.get_by_label("Decks")).to_have_value("6")
        peek = page.get_by_role("switch", name="Banker peeks" if game == "Pontoon" else "Dealer peeks")
        expect(peek).to_be_checked(timeout=PATIENT)
    expect(page.get_by_label("A pair is")).to_be_hidden(timeout=PATIENT)
    expect(page.get_by_role("radio", name="Chips only")).to_be_hidden()
    page.get_by_role("button", name="Clear them").tap()
    expect(page.get_by_label("Decks")).to_have_value("auto")

    price = page.get_by_label("Price of the starting chips")
    expect(price).to_be_hidden()
    choose(page, "Family")
    money = page.get_by_role("switch", name="For money")
    money.tap()
    price.fill("20")
    choose(page, "Casino")
    expect(page.get_by_role("switch", name="Insurance")).to_be_checked()
    assert (price.input_value(), page.locator("#bank").input_value()) == ("20", "dealer")
    money.tap()
    expect(price).to_be_hidden()
    assert (price.input_value(), page.locator("#bank").input_value()) == ("0", "house")


def test_the_odds_are_asked_for_again_and_give_each_rules_worth(tablet):
    tablet.page.route("**/edge?*", lambda route: route.fulfill(status=202, json={}), times=1)
    page = open_form(tablet, "blackjack_pays=2:1")
    expect(page.get_by_role("status")).to_contain_text("The players win about", timeout=PATIENT)
    page.get_by_role("button", name="What each rule is worth").tap()
    expect(page.locator("#worths")).to_contain_text("Gives the players about 23 chips", timeout=PATIENT)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_one_games_odds_do_not_stand_under_another(tablet):
    page = open_form(tablet, "")
    expect(page.get_by_role("status")).to_contain_text("The players win about", timeout=PATIENT)
    page.route("**/edge?*", lambda route: None)
    choose(page, "Pontoon")
    expect(page.get_by_role("status")).to_contain_text("Working out the odds", timeout=5000)


def test_printing_and_coming_back_loses_nothing(tablet):
    page = open_form(tablet, "player_1=North")
    unfold(page, "More rules")
    choose(page, "Simple")
    unfold(page, "What you tap in")
    choose(page, "Who won")
    page.get_by_label("Player 2").fill("East")
    page.get_by_role("link", name="Print all").tap()
    expect(page.get_by_role("columnheader", name="East")).to_be_attached(timeout=PATIENT)
    page.evaluate(PAUSE)
    page.get_by_role("link", name="Back to set-up").tap()
    expect(page.get_by_label("Player 2")).to_have_value("East")
    expect(page.get_by_role("radio", name="Simple")).to_be_checked()
    expect(page.locator("[data-chosen]:visible")).to_contain_text("Who won")


def test_back_from_the_table_keeps_the_game_and_its_rules_together(tablet):
    page = open_form(tablet, "player_1=North&player_2=East")
    choose(page, "Casino")
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url("**/evening/*")
    page.go_back()
    decks = "6" if page.get_by_role("radio", name="Casino").is_checked() else "auto"
    expect(page.get_by_label("Decks")).to_have_value(decks)


def test_a_reload_and_another_language_keep_the_form(tablet):
    page = open_form(tablet)
    choose(page, "Casino")
    unfold(page, "What you tap in")
    choose(page, "Who won")
    page.get_by_text("More rules").tap()
    page.get_by_role("switch", name="Surrender").tap()
    page.get_by_role("switch", name="For money").tap()
    typed = {"buy_in": "7,5", "max_stake": "2o", "player_1": "North", "player_3": "Süd & Co"}
    for key, text in typed.items():
        page.locator(f"#{key}").fill(text)
    for leave in (page.reload, page.get_by_role("link", name="Deutsch").click, page.reload):
        with page.expect_navigation():
            leave()
        for key, text in (typed | {"decks": "6"}).items():
            expect(page.locator(f"#{key}")).to_have_value(text)
        for radio in ("#preset-casino", "#entry-results", "#for-money", "#insurance-switch"):
            expect(page.locator(radio)).to_be_checked()
        expect(page.locator("#surrender-switch")).not_to_be_checked()
    expect(page.locator("html")).to_have_attribute("lang", "de")
