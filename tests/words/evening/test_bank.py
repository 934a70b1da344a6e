import pytest

from companion.evening import actions as do


@pytest.fixture
def stretched(start):
    """North holds 7, and faces stakes of 5 and 4."""
    game = start(bank="dealer", starting_chips=7)
    game.stake(East=5, South=4)
    return game


def test_a_deal_that_the_dealer_cannot_cover_waits_on_four_offers(stretched):
    assert "holds 7, and cannot cover 9" in stretched.refused(do.Deal()).refusal
    assert list(stretched.offered()) == ["Lower the stakes", "North buys 7", "Play on credit", "Pass the deal to East"]


@pytest.mark.parametrize(
    ("offer", "totals"),
    [("Lower", [0, 11, 10]), ("buys", [5, 12, 11]), ("credit", [-2, 12, 11]), ("Pass", [9, 1, 11])],
)
def test_each_offer_leads_to_a_round_paid_in_full(stretched, offer, totals):
    stretched.accept(offer)
    stretched.rounds("++")
    assert list(stretched.totals.values()) == totals


def test_lower_stakes_are_not_offered_when_the_minimum_is_too_much(start):
    game = start(bank="dealer", starting_chips=3, min_stake=2)
    assert "Lower the stakes" not in game.offered()
    assert "would not help" in game.refused(do.LowerStakes()).refusal


@pytest.mark.parametrize(("offer", "left"), [("buys", 2), ("credit", -1)])
def test_a_payout_that_doubling_took_beyond_the_dealer_waits_and_is_then_paid_in_full(start, offer, left):
    game = start("North East", bank="dealer", starting_chips=3)
    game.do(do.Buy(game["East"].id, 1))
    game.press("enter 8 5 6 d t t")
    assert game.totals == {"North": 3, "East": 4}
    assert "holds 3, and cannot cover 4" in game.refused(do.Key("enter")).refusal
    game.accept(offer)
    assert game.totals == {"North": left, "East": 8}


def test_credit_ends_when_the_deal_passes(stretched):
    stretched.accept("credit")
    stretched.do(do.PassDeal(stretched["East"].id))
    assert not stretched.table.stint.on_credit


def test_a_correction_moves_the_chips_of_whoever_dealt_that_round(start):
    game = start(bank="dealer", rotate_every=1)
    game.rounds("+=", "==")
    game.do(do.Void(1))
    assert game.said[0] == "Take 2 from East, to leave 50"
    assert "with North, who banked that round" in game.lines[0].reason
    assert set(game.totals.values()) == {50}


def test_the_house_needs_no_credit(start):
    game = start(starting_chips=2)
    assert game.offered() == {}
    assert "no credit" in game.refused(do.Credit()).refusal


def test_a_broke_opponent_is_offered_chips_and_not_a_deal_that_they_could_not_pay(start):
    game = start("North East", bank="dealer", starting_chips=2)
    game.rounds("-")
    assert list(game.offered()) == ["East buys 2", "End the evening"]
