import html
import re

import pytest

from companion.game.house_rule import spelled
from companion.game.rules import HOUSE_RULES, Rules
from companion.web.app import create_app
from companion.web.pages.sheets import render_chart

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
    values = list(rule.options) or [rule.lowest, 3, 4]
    sheets = [words(get(f"/rules?{key}={spelled(value)}")) for value in values]
    assert len(set(sheets)) == len(values)
    for value, sheet in zip(values, sheets, strict=True):
        assert rule.sentence(value) in sheet


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("rules", ["preset=kitchen", "preset=casino&scoring=points&max_stake=9&odd_chips=up"])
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
    links = [html.unescape(link) for link in re.findall(r'href="(/(?:chart|rules|score-sheet)[^"]*)"', first)]
    assert len(links) == 4
    assert all("Simple" in words(get(link)) for link in links)
    assert "<bdi>Zoë</bdi>" in get(links[-1])
    assert "<bdi>&lt;b&gt;</bdi>" in first


@pytest.mark.parametrize("pocket", [False, True])
def test_a_viewers_chart_leads_nowhere(app, pocket):
    with app.test_request_context():
        assert "<a " not in render_chart(Rules(), pocket, links=False)
        assert "<a " in render_chart(Rules(), pocket)


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_bad_rule_is_explained(app, sheet):
    response = app.test_client().get(f"{sheet}decks=9")
    assert response.status_code == 400
    assert "decks must be" in response.text
