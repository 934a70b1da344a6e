import pytest

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.table import Presence
from companion.game.cards import Card
from companion.game.moves import Place


def dealers_after(game, *results):
    dealers = []
    for signs in results:
        game.rounds(signs)
        dealers.append(game.dealer)
    return dealers


def test_the_deal_passes_left_and_the_seats_follow(start):
    game = start(rotate_every=2)
    assert dealers_after(game, *["=="] * 6) == ["North", "East", "East", "South", "South", "North"]
    game.rounds("==", "==", "+-")
    assert game.totals == {"North": 48, "East": 50, "South": 52}


def test_zero_never_passes_the_deal(start):
    assert set(dealers_after(start(rotate_every=0), *["=="] * 7)) == {"North"}


def test_the_first_winning_blackjack_takes_the_deal_and_restarts_the_count(start):
    game = start("North East South West", rotate_every=2, rotate_on_blackjack=True)
    assert dealers_after(game, "-BB", "===", "===") == ["South", "South", "West"]


def test_neither_a_tied_blackjack_nor_a_split_21_takes_the_deal(start):
    game = start("North East", rotate_on_blackjack=True)
    game.play("a b a k")
    game.play("8 a a p k k t")
    assert game.dealer == "North"


def test_a_voided_round_does_not_count(start):
    game = start(rotate_every=3)
    game.rounds("==", "==")
    game.do(do.Void(1))
    assert dealers_after(game, "==", "==") == ["North", "East"]


def test_voiding_the_round_that_has_just_passed_the_deal_gives_it_back(start):
    game = start(rotate_every=2)
    game.rounds("==", "==")
    game.do(do.Void(2))
    assert game.dealer == "North"
    assert dealers_after(game, "==") == ["East"]


def test_voiding_an_earlier_dealers_round_leaves_the_present_turn_alone(start):
    game = start(rotate_every=2)
    game.rounds("==", "==", "==")
    game.do(do.Void(2))
    assert (game.dealer, dealers_after(game, "==")) == ("East", ["South"])


def test_the_deal_skips_those_who_rest_or_have_left(start):
    game = start("North East South West", rotate_every=1)
    game.mark("East", Presence.RESTING)
    game.mark("South", Presence.LEFT)
    assert dealers_after(game, "=", "=") == ["West", "North"]
    game.mark("South", Presence.PLAYING)
    assert dealers_after(game, "==") == ["South"]


def test_a_dealer_who_leaves_passes_the_deal_for_a_whole_turn(start):
    game = start(rotate_every=2)
    game.rounds("==")
    game.mark("North", Presence.LEFT)
    assert dealers_after(game, "=", "=") == ["East", "South"]


def test_the_deal_passes_by_hand_only_to_another_who_is_playing(start):
    game = start()
    game.mark("East", Presence.RESTING)
    assert game.refused(do.PassDeal(game["East"].id)).fault is TableFault.CANNOT_DEAL
    assert game.refused(do.PassDeal(game["North"].id)).fault is TableFault.DEALS_ALREADY
    game.do(do.PassDeal(game["South"].id))
    assert game.dealer == "South"


def test_the_evening_is_ended_only_between_rounds_and_only_once(start):
    game = start()
    assert game.refused(do.Reopen()).fault is TableFault.STILL_OPEN
    game.press("enter")
    assert game.refused(do.End()).fault is TableFault.ONLY_BETWEEN_ROUNDS
    game.do(do.Misdeal(), do.End())
    assert game.refused(do.End()).fault is TableFault.ENDED


@pytest.mark.parametrize("number", [1, 2])
def test_voiding_a_round_and_restoring_it_leaves_the_rotation_as_it_was(start, number):
    game = start(rotate_every=2)
    game.rounds("==", "==")
    stint = game.table.stint
    game.do(do.Void(number))
    assert game.dealer == "North"
    game.do(do.Restore(number))
    assert game.table.stint == stint


def test_a_blackjack_that_is_mended_away_at_the_payout_gives_the_deal_back(start):
    game = start(rotate_on_blackjack=True)
    game.rounds("-B")
    game.do(do.ChangeCard(Place(1), 0, Card.NINE), do.Key("s"))
    assert (game.dealer, game.table.stint.dealt, game.totals["South"]) == ("North", 1, 52)


def test_a_blackjack_after_a_split_never_takes_the_deal(start):
    game = start("North East", rotate_on_blackjack=True, split_blackjack=True)
    game.play("8 a a p k k")
    assert (game.dealer, game.totals["East"]) == ("North", 56)


def test_someone_who_skips_a_round_is_back_for_the_next_and_keeps_their_turn(start):
    game = start(rotate_every=1)
    game.mark("East", Presence.SKIPPING)
    game.rounds("+")
    assert (game.dealer, game["East"].presence, game.totals["South"]) == ("East", Presence.PLAYING, 52)
