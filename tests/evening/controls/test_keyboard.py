import pytest

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.game.moves import Declared, Place


@pytest.mark.parametrize(("key", "card"), [("a", "A"), ("1", "A"), ("t", "10"), ("0", "10"), ("K", "K"), ("7", "7")])
def test_card_keys(start, key, card):
    assert start().press(f"Enter {key}").state.table.round.dealer.cards == (card,)


def test_a_key_that_means_nothing_is_ignored(start):
    game = start()
    assert game.press("z F5 Shift").state.revision == 1


def test_digits_switch_insurance_while_it_is_offered(start):
    game = start(insurance=True)
    game.play("a 1 2 1 enter b enter")
    assert game.totals == {"North": 50, "East": 48, "South": 50}


def test_after_a_peek_blackjack_each_seat_takes_two_cards_or_n(start):
    game = start("North East South West")
    game.play("k b n a q enter")
    assert game.totals == {"North": 50, "East": 48, "South": 50, "West": 48}


def test_undo_goes_back_through_a_settlement_and_a_change_of_dealer_to_the_start(start):
    game = start("North East", rotate_every=1)
    tables = []
    for key in ["enter", "8", "t", "t", "s", "t", "enter"]:
        tables.append(game.table)
        game.press(key)
    assert game.dealer == "East"
    for table in reversed(tables):
        assert game.press("Backspace").state.table == table
    assert game.refused(do.Key("u")).fault is TableFault.NOTHING_TO_UNDO


def test_a_plain_round_by_totals_takes_two_taps_more_than_its_players(start):
    game = start("North East South West", "totals")
    game.play("0 6 a 9")
    assert game.totals == {"North": 50, "East": 52, "South": 48, "West": 53}


def test_a_total_is_mended(start):
    game = start(entry="totals")
    game.press("enter 7 7")
    game.do(do.ChangeTotal(Place(0), Declared.TWENTY))
    game.press("8")
    assert game.totals == {"North": 50, "East": 52, "South": 48}


def test_as_dealt_the_cards_go_round_the_table(start):
    game = start(entry="dealt")
    game.play("k 9 8 q 8 s s t")
    assert game.totals == {"North": 50, "East": 52, "South": 48}


def test_by_results_each_seat_takes_one_key_and_the_rest_have_lost(start):
    game = start("North East South West Window", "results")
    game.press("d w a e enter")
    assert game.totals == {"North": 50, "East": 54, "South": 53, "West": 50, "Window": 48}
    game.press("l x")
    assert game.totals == {"North": 50, "East": 52, "South": 55, "West": 52, "Window": 50}


def test_y_buys_a_card_at_the_stake_and_a_free_dealer_has_an_exact_total(start):
    game = start(entry="totals", preset="pontoon")
    game.play("y 5 f 4")
    assert game.totals == {"North": 42, "East": 54, "South": 54}


def test_with_chips_only_enter_counts_a_round_and_no_other_key_does_anything(start):
    game = start(entry="none", rotate_every=2)
    game.press("k w s enter enter")
    assert (game.table.number, game.dealer) == (3, "East")
