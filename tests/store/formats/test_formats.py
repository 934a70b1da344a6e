"""Version 2 is pinned by files that hold every key, so that renaming one fails here."""

import copy
import dataclasses
import typing
from enum import StrEnum

import pytest

from companion.evening import actions as do
from companion.evening import events, records, table
from companion.evening.chips import orders
from companion.game import cards, hand, moves, payout, ranking, round
from companion.game.presets import PRESETS
from companion.game.rules import HOUSE_RULES, Rules
from companion.store.evenings import catalogue
from companion.store.exchange import evening_file
from companion.store.first_release import formats as first
from companion.store.formats import actions, rounds, rules, tables
from companion.store.formats import events as stored_events
from companion.store.formats.shapes import Damaged
from companion.words.problem import Problem
from tests.store.formats.test_released_formats import open_released
from tests.support.driver import steps_of
from tests.support.released_files import document, without_later_keys

EXPORT = document("every-action-2.json")
WORDS = {
    cards.Card: "A 2 3 4 5 6 7 8 9 10 J Q K",
    moves.Declared: " ".join(f"total-{total}" for total in range(4, 22))
    + " total-blackjack total-bust total-five-cards total-three-sevens total-no-blackjack won pushed lost",
    moves.WayOfEntry: "cards dealt totals results none",
    records.Status: "played corrected ruled voided",
    records.Purpose: "cash_out closing brought_forward carried_on part top_up",
    table.Presence: "playing skipping resting left",
    orders.Cause: "bust payout squaring_up handed_out no_bust correction undo",
    do.Difference: "refuse share house",
    ranking.Outcome: "bust blackjack_tie blackjack surrendered dealer_blackjack three_sevens dealer_five_cards"
    " five_cards dealer_bust higher tie lower won pushed lost amount ruling voided recorded",
}


@pytest.fixture(params=["every-action-2.sql", "every-action-2.json"])
def game(request, folder):
    with open_released(request.param, folder) as game:
        yield game


def test_what_was_stored_is_read_and_written_alike(game):
    assert without_later_keys(evening_file.document(game.db, catalogue.find(game.db, game.id)), EXPORT) == EXPORT
    assert (game.totals, game.table.house) == ({"North": 5.5, "South": 60, "Éast": 55, "West": 50}, 39.5)
    assert game.orders == [("Éast", -2)]
    assert game.story[-1][3].of(1).chips == 5.5


def test_it_can_be_undone_to_the_start(game):
    for step in reversed(steps_of(game.log)[:-1]):
        assert game.do(do.Undo()).state.table == step.effect.table
    assert game.totals == {"North": 50, "East": 50, "South": 50}


def test_the_fixture_holds_every_kind_of_action_and_event_of_its_release(game):
    steps = steps_of(game.log)
    assert len({type(step.action) for step in steps}) == 39
    assert len({type(event) for step in steps for event in step.effect.events}) == 18


def test_every_kind_of_action_and_event_can_be_stored():
    assert set(actions.KINDS._words) == {do.Open, do.Undo, *typing.get_args(do.Action)}
    assert set(stored_events.KINDS._words) == set(typing.get_args(events.Event))


def test_no_field_of_a_stored_class_goes_unstored(game):
    steps = steps_of(game.log)
    corrected = next(step.effect.table for step in steps if step.effect.table.correction)
    stored, order = tables.TABLE.write(corrected), tables.ORDERS.write(game.log.state().orders)[0]
    record = stored["correction"]["record"]
    written = {
        table.Table: stored,
        table.Person: stored["people"][0],
        table.Stint: stored["stint"],
        table.Correction: stored["correction"],
        records.Record: record,
        records.Handover: tables.HANDOVER.write(game.table.handovers[0]),
        round.Round: record["round"],
        hand.Seat: record["round"]["seats"][0],
        hand.Hand: record["round"]["dealer"],
        payout.SeatResult: record["results"][0],
        payout.HandResult: record["results"][0]["hands"][0],
        orders.Order: order,
    }
    assert [kind for kind, keys in written.items() if len(keys) != len(dataclasses.fields(kind))] == []
    for action, (_, told, _) in (step[1:] for step in steps):
        assert len(actions.LOGGED.write(action)) == 1 + len(action.__struct_fields__), action
        for event, keys in zip(told, stored_events.EVENTS.write(told), strict=True):
            assert len(keys) == 1 + len(event.__struct_fields__), event


@pytest.mark.parametrize("kind", WORDS, ids=lambda kind: kind.__name__)
def test_stored_words_keep_their_spelling(kind: type[StrEnum]):
    assert set(WORDS[kind].split()) == set(kind)


def places_of_keys(data, path=()):
    """One place for each key, in each kind of object that has it."""
    places = {}
    for key, part in data.items() if type(data) is dict else enumerate(data) if type(data) is list else ():
        if type(data) is dict:
            places.setdefault((key, frozenset(data), data.get("do"), data.get("event")), (*path, key))
        places = places_of_keys(part, (*path, key)) | places
    return places


def spoilt(data, path, renamed):
    data = copy.copy(data)
    if len(path) > 1:
        data[path[0]] = spoilt(data[path[0]], path[1:], renamed)
    elif renamed:
        data[f"{path[0]}_"] = data.pop(path[0])
    else:
        del data[path[0]]
    return data


def assert_every_key_is_needed(read, data):
    read(data)
    for path in places_of_keys(data).values():
        # Rules that lack just what the last edition added are those of the edition before.
        is_an_edition = [path[-1]] == list(rules.LATER_EDITIONS[-1])
        for renamed in (True,) if is_an_edition else (True, False):
            with pytest.raises(Damaged, match=path[-1]):
                read(spoilt(data, path, renamed))


def test_a_renamed_or_missing_key_is_an_error_never_a_default(folder):
    with open_released("every-action-2.sql", folder) as game:
        steps, shown = steps_of(game.log), game.log.state().orders
    corrected = next(step.effect.table for step in steps if step.effect.table.correction)
    assert_every_key_is_needed(tables.TABLE.read, tables.TABLE.write(corrected))
    assert_every_key_is_needed(tables.TABLE.read, tables.TABLE.write(steps[-1].effect.table))
    assert_every_key_is_needed(tables.ORDERS.read, tables.ORDERS.write(shown))
    for entry in EXPORT["entries"]:
        assert_every_key_is_needed(stored_events.EVENTS.read, entry["events"])
        if entry["action"]["do"] != "change-rules":
            assert_every_key_is_needed(actions.ACTION.read, entry["action"])
    for entry in document("every-action-1.json")["entries"]:
        assert_every_key_is_needed(first.ACTION.read, entry["action"])


@pytest.mark.parametrize("key", EXPORT)
def test_an_export_needs_each_of_its_keys(key):
    with pytest.raises(Problem):
        evening_file.check(spoilt(EXPORT, [key], renamed=False))


def test_every_house_rule_is_in_an_edition():
    assert sorted(rules.KEYS) == sorted(HOUSE_RULES)


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_come_back_as_they_were(preset):
    assert rules.RULES.loads(rules.RULES.dumps(PRESETS[preset])) == PRESETS[preset]


def test_rules_of_an_earlier_edition_get_the_values_that_they_were_played_by():
    first_edition = document("evening-1.json")["opening"]["rules"] | {"ties": "dealer"}
    read = rules.since_edition(1).read(first_edition)
    assert (read.ties, read.up_card, read.spots, read.for_money) == ("dealer", True, 1, False)
    with pytest.raises(Damaged):
        rules.since_edition(1).read(first_edition | {"spots": 2})
    with pytest.raises(Damaged):
        rules.RULES.read(first_edition)


def test_a_value_of_the_wrong_type_is_an_error():
    with pytest.raises(Damaged, match="seat"):
        rounds.PLACE.read({"seat": True, "hand": 0})
    with pytest.raises(Damaged, match="max_hands"):
        rules.RULES.read(rules.RULES.write(Rules()) | {"max_hands": 9})
