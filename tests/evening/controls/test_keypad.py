import pytest

from companion.evening.controls import keypad, stakes
from companion.game.presets import parse_rules


def keys_of(game, lit=(True, False)):
    round = keypad.to_key(game.table)
    return [str(key.does) for key in (*keypad.hand_keys(round), *keypad.move_keys(round)) if key.lit in lit]


def test_children_get_no_key_that_never_works(start):
    assert keys_of(start(preset="kitchen"))[13:] == ["hint", "stand"]


@pytest.mark.parametrize(
    ("preset", "entry", "keys", "asked"),
    [
        ("family", "cards", "enter 9", ""),
        ("family", "cards", "enter k", "dealer-blackjack no-blackjack"),
        ("family", "cards", "enter k 5", ""),
        ("family", "cards", "enter k b", "no-blackjack enter"),
        ("casino", "cards", "enter a", "enter"),
        ("casino", "dealt", "enter 5 6 a 5 6 enter", "dealer-blackjack no-blackjack"),
        ("family", "totals", "enter", "dealer-blackjack"),
        ("family", "totals", "enter x", ""),
        ("simple", "totals", "enter 8", ""),
        ("simple", "totals", "enter a a", "dealer-blackjack no-blackjack"),
        ("pontoon", "totals", "enter", "dealer-blackjack no-blackjack"),
    ],
)
def test_an_answer_comes_only_with_its_question(start, preset, entry, keys, asked):
    game = start("North East South", entry, preset=preset)
    game.press(keys)
    assert [str(key.does) for key in keypad.answer_keys(game.table.round) if key.lit] == asked.split()


def test_without_a_peek_there_is_nothing_to_ask_about_blackjack(start):
    assert keypad.answer_keys(keypad.to_key(start(preset="simple").table)) == []
    assert keys_of(start(preset="simple"))[13:] == ["hint", "split", "stand"]


def test_pontoon_has_exact_totals_and_buying(start):
    keys = keys_of(start(entry="totals", preset="pontoon"))
    assert keys[:3] == ["low_total", "total-15", "total-16"]
    assert {"total-five-cards", "buy", "buy_for"} <= set(keys)
    assert not {"double", "surrender", "stand", "total-three-sevens"} & set(keys)


def test_a_total_below_the_least_to_stand_on_is_lit_only_for_the_dealer(start):
    game = start("North East", "totals", preset="pontoon")
    game.press("enter")
    assert "low_total" not in keys_of(game, lit=[True])
    game.press("8")
    assert "low_total" in keys_of(game, lit=[True])


def test_the_keys_stay_the_same_through_a_round_and_only_their_light_changes(start):
    game = start(preset="casino", double_for_less=True)
    before = keys_of(game)
    game.press("enter 6 8 8")
    assert keys_of(game) == before
    assert keys_of(game, lit=[True])[13:] == ["hint", "double", "double_for", "split", "surrender", "stand"]
    game.press("2")
    assert keys_of(game, lit=[True])[13:] == ["hint", "stand"]


def test_a_free_dealer_may_stand(start):
    game = start("North East", dealer_draws="freely")
    game.press("enter 6 k 9 s 7")
    assert "stand" in keys_of(game, lit=[True])


def test_the_dealers_total_is_offered_only_where_the_cards_so_far_allow_it(start):
    game = start("North East", dealer_draws="freely")
    game.press("enter 9 k 9")
    assert keypad.dealers_totals(game.table.round) == []
    game.press("s k")
    assert [total.points for total in keypad.dealers_totals(game.table.round)] == [19, 20, 21, 22]


@pytest.mark.parametrize(
    ("limits", "offered"),
    [
        ((1, 5), [1, 2, 3, 4, 5]),
        ((3, 3), [3]),
        ((1, 10), [1, 2, 3, 5, 10]),
        ((5, 100), [5, 10, 20, 50, 100]),
        ((25, 31), [25, 26, 27, 28, 31]),
    ],
)
def test_the_usual_stakes_include_both_limits(limits, offered):
    assert stakes.usual(*limits) == offered


@pytest.mark.parametrize(("odd_chips", "paid"), [("carry", 4.5), ("down", 4), ("up", 5)])
def test_what_a_blackjack_pays_follows_the_rule_for_odd_chips(odd_chips, paid):
    assert stakes.blackjack_pays(parse_rules({"odd_chips": odd_chips}), 3) == paid
