import pytest

from companion.evening import actions as do
from companion.game.cards import Card
from companion.game.mending import Spot
from companion.game.moves import Declared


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


def test_a_card_after_the_dealer_stands_is_set_aside(start):
    game = start()
    assert "Deal" in game.refused(do.Key("5")).refusal
    game.rounds("+-")
    assert "stands on 18: set that card aside" in game.refused(do.Key("5")).refusal


def test_undo_goes_back_through_a_settlement_and_a_change_of_dealer_to_the_start(start):
    game = start("North East", rotate_every=1)
    tables = []
    for key in ["enter", "8", "t", "t", "s", "t", "enter"]:
        tables.append(game.table)
        game.press(key)
    assert game.dealer == "East"
    for table in reversed(tables):
        assert game.press("Backspace").state.table == table
    assert "nothing to undo" in game.refused(do.Key("u")).refusal


def test_undo_says_what_it_took_back(start):
    assert start().press("enter 8 t t s u").undone == "stand"


def test_a_plain_round_by_totals_takes_two_taps_more_than_its_players(start):
    game = start("North East South West")
    game.do(do.EnterTotals(True))
    game.play("0 6 a 9")
    assert game.totals == {"North": 50, "East": 52, "South": 48, "West": 53}


def test_totals_take_doubles_splits_and_insurance_but_no_dealer_on_16(start):
    game = start(insurance=True)
    game.do(do.EnterTotals(True))
    game.press("enter i d 0 p x 1")
    assert "must draw" in game.refused(do.Key("6")).refusal
    game.press("8")
    assert game.totals == {"North": 50, "East": 53, "South": 50}


def test_a_card_is_mended_and_a_missed_stand_put_in(start):
    game = start()
    game.press("enter 8 t 3 5 2")
    game.do(do.MissedStand(Spot(0, 0, 2)), do.ChangeCard(Spot(0, 0, 1), Card.NINE))
    game.press("s t")
    assert [line.reason for line in game.table.payout.lines] == ["19 against 18", "7 against 18"]


def test_a_total_is_mended(start):
    game = start()
    game.do(do.EnterTotals(True))
    game.press("enter 7 7")
    game.do(do.ChangeTotal(Spot(0), Declared.TWENTY))
    game.press("8")
    assert game.totals == {"North": 50, "East": 52, "South": 48}
