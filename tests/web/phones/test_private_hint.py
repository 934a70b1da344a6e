"""A hint, the lit chart and the drill on a player's own phone."""

import pytest

from companion.game.cards import Card
from companion.game.positions import Position
from companion.game.presets import PRESETS
from companion.odds.plays import Play
from companion.odds.teaching import coach
from companion.store.phones import watch_links
from companion.words.sheets.strategy import strategy
from tests.web.phones.test_phones import EAST, NORTH, SOUTH, Phone, panel


def hint(phone, query=""):
    """The hint's page, or None if the phone is sent back without one."""
    page = phone.read(f"{phone.path}/hint{query}")
    offered = any(each.get("href") == f"{phone.path}/hint" for each in phone.page.elements)
    assert offered == page.path.endswith("/hint")
    return page if offered else None


def lit(page):
    """The lit square's column, row and play."""
    marked = [each for each in page.elements if each["tag"] == "th" and each.get("class") == "own"]
    squares = [each["class"] for each in page.elements if each.get("id") == "lit"]
    assert len(marked) == 2 * len(squares)
    return squares


def test_only_the_player_in_turn_gets_a_hint_and_a_lit_chart(app, start):
    game = start()
    north, east, south, watcher = (Phone(app, game, seat) for seat in (NORTH, EAST, SOUTH, None))
    game.press("enter 6 t")
    assert hint(east) is None
    game.press("6")
    revision = game.log.revision()
    assert "Stand. With a 6 up the dealer goes over" in hint(east).text
    assert lit(hint(east)) == lit(east.read(f"{east.path}/chart")) == ["play-stand own"]
    for other in (north, south, watcher):
        assert (hint(other), hint(other, "?hand=10.6v6"), lit(other.read(f"{other.path}/chart"))) == (None, None, [])
    assert game.log.revision() == revision
    game.press("s")
    assert hint(east) is None


def test_the_host_can_switch_it_off_and_the_phone_hears_of_it(app, host, start):
    game = start()
    east = Phone(app, game, EAST)
    game.press("enter 6 t 6")
    known = {"If-None-Match": east.request("GET", f"{east.path}/view").headers["ETag"]}
    host.send(panel(host, game).form("/hints"))
    assert east.request("GET", f"{east.path}/view", headers=known).status_code == 200
    assert (hint(east), lit(east.read(f"{east.path}/chart"))) == (None, [])
    assert east.request("POST", f"/evening/{game.id}/phones/hints", data={"csrf_token": east.csrf}).status_code == 403
    host.send(panel(host, game).form("/hints"))
    assert hint(east)


def test_its_figures_rest_on_no_other_card(app, start):
    def souths_hint(easts_cards):
        game = start(decks=1)
        game.press(f"enter 6 {easts_cards} t 3")
        return hint(Phone(app, game, SOUTH)).text

    assert souths_hint("t t s") == souths_hint("2 2 3 3 4 4 s")


def test_cards_that_lie_face_down_reach_no_phone_not_even_that_seats(app, start):
    def all_it_shows(cards):
        game = start(preset="pontoon")
        game.press(f"enter n {cards}")
        east = Phone(app, game, EAST)
        chart = east.read(f"{east.path}/chart")
        return hint(east).text, chart.text, lit(chart)

    shown = all_it_shows("a 2")
    assert shown == all_it_shows("t 9") == all_it_shows("")
    assert "Touch your cards" in shown[0]


def test_cards_that_the_app_does_not_know_can_be_told_to_the_phone(app, start):
    east = Phone(app, start(preset="pontoon", entry="totals"), EAST)
    assert "Stick." in hint(east, "?hand=K.9").text
    assert lit(hint(east, "?hand=A.2.3.4")) == ["play-hit own"]
    assert "Twist." in hint(east, "?hand=A.2.4").text
    assert "Buy a card for 4." in hint(east, "?hand=A.2.4&paid=4").text
    assert "nothing left to decide" in hint(east, "?hand=K.9.5").text
    east = Phone(app, start(entry="results"), EAST)
    assert "Touch the dealer’s up card." in hint(east).text
    assert lit(hint(east, "?hand=8.8v6")) == ["play-split own"]
    assert any(each.get("role") == "alert" for each in hint(east, "?hand=2.2.2.2v2").elements)


@pytest.mark.parametrize("hand", ["x", "v", "2" + ".2" * 400 + "v2", "K.K.K.K.Kv5", "10.6"], ids=lambda hand: hand[:12])
def test_odd_cards_cause_no_fault(app, start, hand):
    east = Phone(app, start(entry="results"), EAST)
    assert east.get(f"{east.path}/hint?hand={hand}").status in (200, 400)


def test_everyone_may_ask_about_insurance(app, start):
    game = start(preset="casino")
    game.press("enter a")
    assert "Turn down insurance." in hint(Phone(app, game, SOUTH)).text


@pytest.mark.parametrize("preset", ["family", "kitchen", "pontoon"])
def test_the_lit_square_is_the_hands_own(preset):
    rules = PRESETS[preset]
    for cards, grid, row in [
        ("K6", "hard", "16"),
        ("A7", "soft", "18"),
        ("234", "hard", "9"),
        ("QQ", "pairs", "10, 10"),
    ]:
        hand = Position(tuple(map(Card, cards)), Card.JACK if rules.up_card else None)
        may_split = Play.SPLIT in [each.play for each in coach.advise(hand.to_decide(rules))]
        chart = strategy(rules, 1, hand, may_split)
        grid, row = ("hard", "20") if grid == "pairs" and not may_split else (grid, row)
        assert chart.lit_grid is getattr(chart, grid)
        assert chart.lit_grid.lit[0] == row
        column = "10" if rules.up_card else "Best play" if may_split else f"{len(cards)} cards"
        assert chart.lit_grid.columns[chart.lit_grid.lit[1]] == column


def test_a_phone_drills_its_own_mistakes_until_the_link_is_revoked(app, start):
    game = start()
    game.play("6 t 6 5 5 6 s t t")
    east, watcher = Phone(app, game, EAST), Phone(app, game)
    assert any(each.get("href") == f"{east.path}/drill" for each in east.page.elements)
    assert "10.6v6-stand" in [each.get("value") for each in east.read(f"{east.path}/drill").elements]
    assert "went wrong before" not in watcher.read(f"{east.path}/drill").text
    assert "Banker" not in east.read(f"{east.path}/drill?preset=pontoon").text
    watch_links.renew(game.log)
    assert east.get(f"{east.path}/drill").status == 404
