"""The table screen, read as a browser gets it."""

import random
import re

import pytest

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.store.taps import codec
from companion.words.setup.ways_of_entry import way
from tests.benchmarks.taps import PEOPLE, SEED
from tests.support.browser import ways

EVERYTHING = {"spots": 2, "three_sevens": "3:1", "double_for_less": True, "max_stake": 20, "rounds": 6}
GAMES = {
    "kitchen": {"preset": "kitchen", "rotate_every": 2},
    "casino": {"preset": "casino", **EVERYTHING},
    "money": {"preset": "money", "starting_chips": 8},
    "pontoon": {"preset": "pontoon", **EVERYTHING},
}
WAYS = {
    "kitchen": ["cards", "results"],
    "casino": ["dealt", "totals", "results"],
    "money": ["cards", "none"],
    "pontoon": ["cards", "dealt", "totals", "results"],
}


def screen(host, game, path=""):
    return host.read(f"/evening/{game.id}{path}")


def said(host, game):
    """The screen's text, less the numbers that a child chooses the sum from."""
    return re.sub(r"(?<=Show the sum \?)\d+", "", screen(host, game).text)


def view(host, game):
    return screen(host, game, "/view").response.json


def is_hidden(button):
    return "when-away" in button.get("class", "")


@pytest.mark.parametrize(("game", "entry"), [(game, entry) for game in GAMES for entry in WAYS[game]])
def test_touching_whatever_is_on_the_screen_never_breaks_it(host, start, game, entry):
    chance, game = random.Random(f"{game} {entry}"), start("North East South West", entry, **GAMES[game])
    page = screen(host, game, "/view")
    for _ in range(70):
        controls = [e for e in page.elements if {"data-tap", "data-panel"} & e.keys() and not is_hidden(e)]
        lit_keys = [e for e in controls if "key" in (kinds := e.get("class", "").split()) and "dim" not in kinds]
        is_in_play = game.table.on_felt is not None
        chosen = chance.choice(lit_keys if lit_keys and chance.random() < 0.6 else controls) if controls else {}
        if "data-panel" in chosen:
            page = screen(host, game, f"/panel/{chosen['data-panel']}")
            continue
        if "data-tap" in chosen:
            answer = game.send(codec.decode(chosen["data-tap"], do.Tap))
            assert not (answer.refusal and is_in_play and chosen in lit_keys and entry != "results"), chosen
        page = screen(host, game, "/view")
    assert game.log.revision() > 10


def test_people_keep_their_places_when_the_deal_passes(host, start):
    game = start("North East South West Window", rotate_every=1)

    def places():
        return [e["aria-label"] for e in screen(host, game).elements if e.get("role") == "group"]

    game.rounds("++--")
    assert game.dealer == "East"
    assert places() == ["North", "East", "South", "West", "Window"]


def test_an_order_is_spoken_once(host, start):
    game = start()
    game.press("enter 9 k 6 q")
    assert view(host, game)["speech"] == "East is bust with 26. Take 2 from East. South: first card?"
    game.press("k")
    assert view(host, game)["speech"] == "South: second card?"
    game.press("q s k")
    assert view(host, game)["speech"] == "Dealer must stand on 19. Pay South 2."
    assert ">Dealer must stand on 19. Now pay and take<" in view(host, game)["html"]


def test_every_order_is_on_the_screen_even_for_someone_who_has_left(host, start):
    game = start()
    game.rounds("+-")
    game.mark("East", Presence.LEFT)
    game.do(do.Ruling(1, (40, -20), "Agreed"))
    page = screen(host, game)
    shown = {element["data-order"] for element in page.elements if "data-order" in element}
    assert shown == {order.id for order in game.log.state().orders}
    assert "Pay East 2, to make 54." in page.text


def test_the_orders_of_a_round_in_play_stay_on_show_while_an_old_one_is_corrected(host, start):
    game = start()
    game.rounds("+-")
    game.press("enter 9 k 6 q")
    game.do(do.Correct(1))
    assert "If not done yet: Take 2 from East." in screen(host, game).text


def test_a_menu_acts_only_on_the_deal_that_it_showed(host, start):
    game = start()
    game.press("enter")
    [misdeal] = [
        e["data-tap"] for e in screen(host, game, "/panel/menu").elements if "misdeal" in e.get("data-tap", "")
    ]
    game.press("8 t t s t t s t enter")
    assert game.refused(codec.decode(misdeal, do.Tap))


def test_hiding_totals_belongs_to_the_device(host, start):
    game = start(preset="kitchen")
    game.press("enter 9 8 7")
    assert "East has 15" in screen(host, game).text
    host.client.set_cookie("hide_totals", game.id)
    assert "15" not in said(host, game)
    adults = start()
    adults.press("enter 9 8 7")
    assert "East has 15" in screen(host, adults).text


@pytest.mark.parametrize(("keys", "total"), [("8 7 9", "24"), ("8 7 6", "21"), ("k 9 s k 9 s k 9 s 4", "13")])
def test_a_hidden_total_is_not_said_while_the_round_is_in_play(host, start, keys, total):
    game = start("North East South West", preset="kitchen")
    game.press(f"enter 9 {keys}")
    assert total in screen(host, game).text
    host.client.set_cookie("hide_totals", game.id)
    assert total not in said(host, game)


@pytest.mark.parametrize("path", ["seat/9", "stake/1", "stake/2?spot=-1", "marks/2", "hand/7/0", "buy_for"])
def test_a_panel_for_what_is_not_there_says_so(host, start, path):
    assert screen(host, start(), f"/panel/{path}").response.json["message"]


def test_credit_is_explained_where_it_is_offered(host, start):
    game = start(preset="money", starting_chips=3)
    text = screen(host, game).text
    assert "Play on credit" in text
    assert "the score goes below zero if North cannot pay" in text


def test_each_way_costs_the_taps_that_set_up_says():
    rounds = list(ways.seeded_rounds(PEOPLE, Rules(), 40, SEED))
    hands = len(rounds) * (len(PEOPLE) - 1)
    means = {"About 4 taps a hand": (3.5, 4.5), "1 or 2 taps a hand": (1, 2), "Under 1 tap a hand": (0, 0.9)}
    for entry in (WayOfEntry.CARDS, WayOfEntry.DEALT, WayOfEntry.TOTALS, WayOfEntry.RESULTS):
        fewest, most = means[way(entry).costs]
        assert fewest < sum(len(ways.buttons(entry, record, table.names)) for _, record, table in rounds) / hands < most


def test_who_won_with_seven_people_costs_at_most_four_and_a_half_taps_a_round():
    rounds = list(ways.seeded_rounds([*PEOPLE, "Seventh"], Rules(), 100, SEED))
    assert sum(len(ways.buttons("results", record, table.names)) for _, record, table in rounds) <= 450


def test_a_seat_that_is_drawn_again_follows_the_language_and_the_games_terms(host, start):
    blackjack, pontoon = (start("North East", "results", words=words) for words in ("blackjack", "pontoon"))
    assert "East: Blackjack" in view(host, blackjack)["html"]
    assert "East: Pontoon" in view(host, pontoon)["html"]
    assert "East: Sieg" in screen(host, blackjack, "/view?lang=de").response.json["html"]
