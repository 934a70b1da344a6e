import pytest

from companion.game.refusal import Reason
from companion.game.round import Phase
from tests.support.positions import play, refusal


@pytest.mark.parametrize(
    ("draws", "hits_soft_17", "phase"),
    [
        ("K", False, Phase.DEALER_DRAWS),
        ("K A", False, Phase.OVER),
        ("K A", True, Phase.OVER),
        ("A", False, Phase.OVER),
        ("A", True, Phase.DEALER_DRAWS),
        ("A A", True, Phase.OVER),
        ("A 5", True, Phase.DEALER_DRAWS),
        ("K Q", False, Phase.OVER),
    ],
)
def test_the_dealer_draws_to_17_even_when_ahead(draws, hits_soft_17, phase):
    assert play(f"6  K 2 s  {draws}", dealer_hits_soft_17=hits_soft_17).phase is phase


@pytest.mark.parametrize("hand", ["K 6 Q", "A J", "K 6 r", "2 2 3 3 4"])
def test_the_dealer_need_not_play_when_no_hand_waits(hand):
    assert play(f"8  {hand}", surrender=True, five_card_win=True).phase is Phase.OVER


def test_one_waiting_hand_makes_the_dealer_play():
    assert play("8  K 6 Q  9 9 s", players=2).phase is Phase.HOLE_CARD


@pytest.mark.parametrize(
    ("taps", "phase"),
    [
        ("K  A J", Phase.HOLE_CARD),
        ("K  A J  2", Phase.OVER),
        ("K  2 2 3 3 4", Phase.HOLE_CARD),
        ("K  K 6 Q", Phase.OVER),
        ("K  K 6 r", Phase.OVER),
        ("A i1 enter  K 6 Q", Phase.HOLE_CARD),
        ("9  A J", Phase.OVER),
    ],
)
def test_without_a_peek_the_hole_card_is_needed_if_a_blackjack_would_matter(taps, phase):
    assert play(taps, peek=False, surrender=True, insurance=True, five_card_win=True).phase is phase


@pytest.mark.parametrize(
    ("taps", "state"),
    [
        ("9  K 7 s  9", "stands on 18"),
        ("9  K 7 s  5 K", "is already bust"),
        ("9  K 7 Q", "need not play"),
        ("K b enter", "has blackjack"),
    ],
)
def test_a_card_too_many_is_set_aside(taps, state):
    refused = refusal(play(taps), "2")
    assert (refused.reason, refused.message) == (Reason.DEALER_MUST_STAND, f"Dealer {state}: set that card aside.")
