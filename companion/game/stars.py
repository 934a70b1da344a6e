"""The stars that a settled round earns. They follow from its results for points, which stay as they are."""

from collections.abc import Iterable

from companion.game.payout import HandResult, SeatResult
from companion.game.ranking import Outcome

LOST = -1  # as a seat's `verdict`


def of_hand(hand: HandResult) -> int:
    """One for a win, and two for a blackjack or a doubled win, which is two points already."""
    return 2 if hand.outcome is Outcome.BLACKJACK else max(0, int(hand.net))


def of_seat(result: SeatResult) -> int:
    return sum(map(of_hand, result.hands))


def of_dealer(results: Iterable[SeatResult]) -> int:
    """One if more hands lost than won."""
    nets = [hand.net for result in results for hand in result.hands]
    return int(sum(net < 0 for net in nets) > sum(net > 0 for net in nets))


def verdict(result: SeatResult) -> int:
    """A seat's result as a ruling gives it: its stars, or else 0 for a tie and `LOST` for the dealer's win."""
    return of_seat(result) or (LOST if result.net < 0 else 0)
