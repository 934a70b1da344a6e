import html
import re

import pytest

from companion.game.rule_types import spelled
from companion.game.rules import HOUSE_RULES
from companion.store.evenings import catalogue
from companion.web.app import create_app

SHEETS = ("/chart?", "/chart?pocket=1&", "/rules?", "/score-sheet?")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return create_app(tmp_path_factory.mktemp("data"))


@pytest.fixture
def get(app):
    def page(address):
        response = app.test_client().get(address)
        assert response.status_code == 200
        return response.text

    return page


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page[page.index("<main") :])).split())


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_every_value_of_every_rule_leaves_its_trace_on_the_rules_sheet(get, key):
    rule = HOUSE_RULES[key]
    values = ["EUR", "JPY"] if key == "currency" else list(rule.options) or [rule.lowest, 3, 4]
    others = "scoring=points" if key == "stars" else "five_card_win=true&buy_in=5"
    sheets = {words(get(f"/rules?{key}={spelled(value)}&{others}")) for value in values}
    assert len(sheets) == len(values)


def test_the_childrens_sheets_count_in_stars(get):
    rules, chart = words(get("/rules?preset=kitchen")), get("/score-sheet?preset=kitchen&name=Ann&name=Bo")
    assert "Stars for each hand Win Blackjack Equal totals Loss 1 2 0 0" in rules
    assert "First to 10 stars" in rules
    assert "oints" not in rules
    assert chart.count('<svg class="star') == 20
    assert "stars so far" in get("/score-sheet?preset=kitchen&stars=40")
    assert "wins minus losses" in get("/score-sheet?preset=kitchen&stars=0")


def test_the_rules_sheet_leaves_out_what_is_off_and_leads_with_what_differs(get):
    assert not re.search("surrender|insur|buy|five.card|seven|money|Different", words(get("/rules")), re.IGNORECASE)
    simple = words(get("/rules?preset=simple"))
    assert simple.index("No peek") < simple.index("The deal")
    assert re.findall(r"\w+ doubl\w+", simple, re.IGNORECASE) == ["No doubling"]


def test_the_rules_sheet_gives_the_price_of_the_chips(get):
    sheet = words(get("/rules?buy_in=7,5&currency=eur"))
    assert "The starting chips cost €7.50." in sheet
    assert "share the house pile’s gain or loss" in sheet


def test_pontoons_sheets_use_its_words_and_state_the_bankers_assumed_play(get):
    sheets = words(get("/sheets?preset=pontoon"))
    assert not re.search(r"\b(dealer|blackjack|stand|hit)s?\b", sheets, re.IGNORECASE)
    assert "assumes that the banker draws to 17" in sheets
    assert "Hand 2 cards 3 cards 4 cards" in sheets
    assert "T Twist" in sheets


@pytest.mark.parametrize(("people", "decks"), [(0, "1 deck (up to four people)"), (4, "1 deck ·"), (6, "2 decks")])
def test_the_chart_is_for_the_decks_that_the_table_will_use(get, people, decks):
    names = "&".join(f"name=Seat {seat}" for seat in range(people))
    assert f"Worked out for {decks}" in words(get(f"/chart?{names}"))


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize(
    "rules", ["preset=kitchen", "preset=pontoon&scoring=points&three_sevens=3:1&spots=2&peek=false&buy_in=5"]
)
def test_points_leave_no_word_of_chips(get, sheet, rules):
    assert not re.search("chip|stake", get(sheet + rules), re.IGNORECASE)


@pytest.mark.parametrize("sheet", SHEETS[:2])
def test_forbidden_moves_are_not_on_the_chart(get, sheet):
    moves = re.compile("doubl|split|surrender|insur", re.IGNORECASE)
    assert not moves.search(words(get(f"{sheet}double_on=none&max_hands=1&resplit_aces=true")))
    assert len({move.lower() for move in moves.findall(words(get(f"{sheet}preset=casino")))}) == 4


def test_the_chart_gives_its_rules_the_edge_and_the_busts(get):
    chart = words(get("/chart?decks=6"))
    assert "Worked out for 6 decks" in chart
    assert "The dealer wins about 4 chips in every 1,000 staked." in chart
    assert "35% 37% 40% 42% 42% 26% 24% 23% 23% 17%" in chart


def test_links_between_sheets_keep_the_rules_and_the_names(get):
    first = get("/score-sheet?preset=simple&name=Zo%C3%AB&name=%3Cb%3E")
    links = [html.unescape(link) for link in re.findall(r'href="(/(?:chart|rules|score-sheet|sheets)[^"]*)"', first)]
    assert len(links) == 6
    assert all("Simple" in words(get(link)) for link in links)
    assert "<bdi>Zoë</bdi>" in get(links[-1])
    assert "<bdi>&lt;b&gt;</bdi>" in first
    assert 'href="/?preset=simple&amp;player_1=Zo%C3%AB&amp;player_2=%3Cb%3E">Back to set-up' in first


def test_a_viewers_chart_leads_only_back_to_the_watch_page(folder, start):
    game, client = start(), create_app(folder).test_client()
    watch = f"/watch/{catalogue.find(game.db, game.id).watch_token}"
    assert re.findall(r'<a [^>]*href="([^"]*)"', client.get(f"{watch}/chart").text) == [watch]
    assert 'href="/rules?' in client.get("/chart").text


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_bad_rule_is_explained(app, sheet):
    response = app.test_client().get(f"{sheet}decks=9")
    assert response.status_code == 400
    assert "decks must be" in response.text


def test_a_live_tables_sheets_keep_its_people_and_lead_back_to_it(folder, start):
    game = start("North East South", rotate_every=2)
    game.rounds("+-", "+-", "+-")
    client = create_app(folder).test_client()
    page = client.get(f"/evening/{game.id}/sheets").text
    assert page.count("<article") == 4
    assert f'href="/evening/{game.id}">Back to the table' in page
    score = words(client.get(html.unescape(re.search(r'href="([^"]+)">Score sheet', page)[1])).text)
    assert "Round North East South House So far 48 54 48 0 4 D 5 D" in score
