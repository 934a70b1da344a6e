"""The rules sheet's payout table. Every figure comes from the referee's own settlement."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.game import ranking, stars
from companion.game.hand import Hand, Seat
from companion.game.moves import Declared
from companion.game.payout import settle
from companion.game.ranking import Kind
from companion.game.round import Round
from companion.game.rules import Rules
from companion.words.amounts import signed, written
from companion.words.language import _, capital, pgettext
from companion.words.table import hands

_TWENTY, _EIGHTEEN = Hand(declared=Declared.TWENTY), Hand(declared=Declared.EIGHTEEN)
_BLACKJACK, _FIVE_CARDS = Hand(declared=Declared.BLACKJACK), Hand(declared=Declared.FIVE_CARDS)


@dataclass(frozen=True)
class Payouts:
    stakes: list[int]
    rows: dict[str, list[str]]
    complete: bool


def payouts(rules: Rules) -> Payouts:
    stakes = _stakes_shown(rules) if rules.for_chips else [1]
    rows = {}
    for label, hand, dealer, insured in _results(rules):
        # A person to each stake, since odd chips are rounded for each person.
        seats = tuple(Seat(id, stake, insured=insured, hands=(hand,)) for id, stake in enumerate(stakes, start=2))
        results = settle(Round(rules, 1, seats, dealer=dealer))
        rows[label] = [written(stars.of_seat(each)) if rules.for_stars else signed(each.net) for each in results]
    return Payouts(stakes, rows, complete=len(stakes) == rules.max_stake - rules.min_stake + 1)


def _results(rules: Rules) -> Iterator[tuple[str, Hand, Hand, bool]]:
    """A label, the player's hand, the dealer's, and whether it was insured."""
    kinds = ranking.kinds(rules)
    yield pgettext("result", "Win"), _TWENTY, _EIGHTEEN, False
    yield _("Blackjack"), _BLACKJACK, _EIGHTEEN, False
    if Kind.FIVE_CARDS in kinds:
        yield capital(hands.five_cards(rules)), _FIVE_CARDS, _EIGHTEEN, False
    for bonus in ranking.bonuses(rules):
        yield capital(hands.declared(rules, bonus.declared)), Hand(declared=bonus.declared), _EIGHTEEN, False
    if rules.double_on != "none":
        yield _("Doubled win"), replace(_TWENTY, doubled=True), _EIGHTEEN, False
    if rules.may_insure:
        yield _("Win, insurance lost"), _TWENTY, _EIGHTEEN, True
    yield _("Equal totals"), _TWENTY, _TWENTY, False
    if Kind.SURRENDERED in kinds:
        yield pgettext("move", "Surrender"), Hand(surrendered=True), _EIGHTEEN, False
    yield pgettext("result", "Loss"), _EIGHTEEN, _TWENTY, False
    loss = ranking.row_for(rules, Kind.TOTAL, lead=-1).net
    if ranking.row_for(rules, Kind.TOTAL, Kind.BLACKJACK).net != loss:
        yield _("Dealer’s blackjack"), _TWENTY, _BLACKJACK, False
    if ranking.row_for(rules, Kind.TOTAL, Kind.FIVE_CARDS, lead=-1).net != loss:
        yield _("Dealer’s five cards"), _TWENTY, _FIVE_CARDS, False


def _stakes_shown(rules: Rules) -> list[int]:
    """The stakes that head the columns: all if they fit, else the two limits and round numbers between."""
    lowest, highest = rules.min_stake, rules.max_stake
    room = 10 if highest <= 100 else 6
    if highest - lowest < room:
        return list(range(lowest, highest + 1))
    rounded = (digits * 10**power for power in range(7) for digits in (1, 2, 3, 5))
    between = [stake for stake in rounded if lowest < stake < highest] or [(lowest + highest) // 2]
    step = -(-len(between) // (room - 2))
    return [lowest, *between[::step], highest]
