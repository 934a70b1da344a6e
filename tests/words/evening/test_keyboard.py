from companion.evening import actions as do
from companion.game.cards import Card
from companion.game.moves import Place


def test_a_card_after_the_dealer_stands_is_set_aside(start):
    game = start()
    assert "Deal" in game.refused(do.Key("5")).refusal
    game.rounds("+-")
    assert "stands on 18: set that card aside" in game.refused(do.Key("5")).refusal


def test_totals_take_doubles_splits_and_insurance_but_no_dealer_on_16(start):
    game = start(entry="totals", insurance=True)
    game.press("enter i d 0 p x 1")
    assert "must draw" in game.refused(do.Key("6")).refusal
    game.press("8")
    assert game.totals == {"North": 50, "East": 53, "South": 50}


def test_a_card_is_mended_and_a_missed_stand_put_in(start):
    game = start()
    game.press("enter 8 t 3 5 2")
    game.do(do.MissedStand(Place(0), 2), do.ChangeCard(Place(0), 1, Card.NINE))
    game.press("s t")
    assert [line.reason for line in game.lines] == ["19 against 18", "7 against 18"]
