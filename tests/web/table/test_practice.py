"""The practice round, step by step."""

import random
import re
from urllib.parse import urlencode

import pytest

from companion.evening import actions as do
from companion.evening.demo.practice import Practice
from companion.game.moves import WayOfEntry
from companion.game.presets import PRESETS
from companion.game.rules import HOUSE_RULES, Rules
from companion.store.taps import codec
from tests.support.routes import contents


def answer(host, number, tap):
    return host.read(f"/practice/step?{urlencode({'number': number, 'tap': codec.encode(tap)})}")


def guide(page):
    return next(element for element in page.elements if element.get("id") == "guide")


def test_the_key_that_each_step_wants_is_on_the_screen_and_nothing_is_stored(host, db):
    page, before, said = host.read("/practice"), contents(db), []
    while wanted := guide(page).get("data-wanted"):
        tap = codec.decode(wanted, do.Tap)
        assert tap == do.Undo() or wanted in [element.get("data-tap") for element in page.elements]
        page = answer(host, guide(page)["data-number"], tap)
        said.append(page.text)
    assert "South has 18" in said[7]
    assert "South has 12" in said[8]
    assert "Pay 2 20 against 18" in said[-1]
    assert "Take 2 17 against 18" in said[-1]
    assert contents(db) == before


@pytest.mark.parametrize("tap", [do.Undo(), do.Deal(), do.Play("7"), do.Key("z"), do.End(), do.Play("nonsense")])
def test_a_wrong_key_changes_nothing_and_the_right_one_is_named_again(host, tap):
    page = answer(host, 1, tap)
    assert guide(page)["data-number"] == "1"
    assert "Not that one, but no harm done. Touch 9." in page.text


def test_the_keyboard_does_as_well(host):
    assert [guide(answer(host, n, do.Key(key)))["data-number"] for n, key in enumerate(["enter", "9"])] == ["1", "2"]


@pytest.mark.parametrize(("query", "status"), [("number=99", 200), ("number=-1", 200), ("tap=%7B", 400)])
def test_a_step_that_is_not_there(host, query, status):
    assert host.get(f"/practice/step?{query}").status == status


def follow(host, address):
    """Touches each key that the guide asks for, which must be on the screen. Gives the text of every step."""
    page = host.read(address)
    steps, said = f"/practice/step?{guide(page)['data-game']}", [page.text]
    while wanted := guide(page).get("data-wanted"):
        assert wanted == codec.encode(do.Undo()) or wanted in [element.get("data-tap") for element in page.elements]
        page = host.read(f"{steps}&{urlencode({'number': guide(page)['data-number'], 'tap': wanted})}")
        assert "Not that one" not in page.text
        said.append(page.text)
    return said


@pytest.mark.parametrize("entry", list(WayOfEntry))
@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_can_be_practised_in_every_way_of_entry(host, preset, entry):
    assert "You are ready to deal." in follow(host, f"/practice?preset={preset}&entry={entry}")[-1]


def test_any_house_rules_give_a_round_that_the_referee_settles():
    chance = random.Random(24)
    for _ in range(150):
        chosen = {key: chance.choice(rule.options) for key, rule in HOUSE_RULES.items() if rule.options}
        rules = Rules(**chosen, min_stand=chance.choice([0, 15, 17]), starting_chips=chance.choice([1, 40]), rounds=1)
        practice = Practice(rules, chance.choice(list(WayOfEntry)), ("North", "East", "South"))
        table = practice.table_at(len(practice.steps))[0]
        assert (table.number, table.ended, table.dealer.name) == (2, False, "North"), rules


def test_a_pontoon_table_is_taught_pontoon(host, start):
    game = start(**vars(PRESETS["pontoon"]))
    said = " ".join(follow(host, f"/evening/{game.id}/practice"))
    for taught in ("the banker", "face down", "five cards", "buys a card", "chooses when to stop", "Touch Stick."):
        assert taught in said
    assert not re.search("dealer|blackjack(?! companion)|face-up", said, re.IGNORECASE)


def test_the_casino_game_teaches_insurance_surrender_and_soft_17(host):
    said = " ".join(follow(host, "/practice?preset=casino"))
    assert all(taught in said for taught in ("may insure", "Touch Surrender.", "must draw on a soft 17"))


def test_children_are_told_of_stars_and_not_of_stakes(host):
    said = follow(host, "/practice?preset=kitchen&stars=1")
    assert not re.search("stake|chip", " ".join(said), re.IGNORECASE)
    assert "earns a star" in said[-1]


def test_marks_can_be_practised_on_a_keyboard(host):
    def after(key):
        return guide(host.read(f"/practice/step?{urlencode({'entry': 'results', 'tap': codec.encode(do.Key(key))})}"))

    assert [after(key)["data-number"] for key in "wlp"] == ["1", "0", "0"]
