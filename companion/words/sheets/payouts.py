"""The rules sheet's payout table. Every figure comes from the referee's own settlement."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.game.hand import Hand, Seat
from companion.game.moves import Declared
from companion.game.payout import settle
from companion.game.round import Round
from companion.game.rules import Rules
from companion.words.amounts import signed

_TWENTY, _EIGHTEEN = Hand(declared=Declared.TWENTY), Hand(declared=Declared.EIGHTEEN)
_BLACKJACK = Hand(declared=Declared.BLACKJACK)


@dataclass(frozen=True)
class Payouts:
    stakes: list[int]
    rows: dict[str, list[str]]
    complete: bool


def payouts(rules: Rules) -> Payouts:
    stakes = _stakes_shown(rules) if rules.for_chips else [1]
    rows = {}
    for label, hand, dealer, insured in _results(rules):
        seats = tuple(Seat(1, stake, insured=insured, hands=(hand,)) for stake in stakes)
        rows[label] = [signed(result.net) for result in settle(Round(rules, 1, seats, dealer=dealer))]
    return Payouts(stakes, rows, complete=len(stakes) == rules.max_stake - rules.min_stake + 1)


def _results(rules: Rules) -> Iterator[tuple[str, Hand, Hand, bool]]:
    yield "Win", _TWENTY, _EIGHTEEN, False
    yield "Blackjack", _BLACKJACK, _EIGHTEEN, False
    if rules.double_on != "none":
        yield "Doubled win", replace(_TWENTY, doubled=True), _EIGHTEEN, False
    if rules.may_insure:
        yield "Win, insurance lost", _TWENTY, _EIGHTEEN, True
    if not rules.for_chips:
        yield "Equal totals", _TWENTY, _TWENTY, False
    if rules.may_surrender:
        yield "Surrender", Hand(surrendered=True), _EIGHTEEN, False
    yield "Loss", _EIGHTEEN, _TWENTY, False


def _stakes_shown(rules: Rules) -> list[int]:
    """Every stake if they fit across the page; else the two limits and round numbers between."""
    lowest, highest = rules.min_stake, rules.max_stake
    room = 10 if highest <= 100 else 6
    if highest - lowest < room:
        return list(range(lowest, highest + 1))
    rounded = (digits * 10**power for power in range(7) for digits in (1, 2, 3, 5))
    between = [stake for stake in rounded if lowest < stake < highest] or [(lowest + highest) // 2]
    step = -(-len(between) // (room - 2))
    return [lowest, *between[::step], highest]
