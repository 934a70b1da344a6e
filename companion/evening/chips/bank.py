"""What a dealer who pays from their own chips may have to pay, and whether they can."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from companion.evening.faults import TableFault
from companion.evening.table import Table
from companion.game import checks, ranking
from companion.game.amounts import ZERO
from companion.game.moves import WayOfEntry
from companion.game.payout import settle
from companion.game.ranking import Kind
from companion.game.refusal import Refused
from companion.game.round import Phase
from companion.game.rules import Rules


class Shortfall(NamedTuple):
    dealer: int
    due: Fraction
    holds: Fraction
    before_the_deal: bool


def exposure(table: Table) -> int:
    """What the dealer pays if every opening stake wins 1:1."""
    return sum(sum(table.stakes_of(person)) for person in table.players)


def most_to_pay(table: Table) -> Fraction:
    """The most that the next round can cost the dealer, with every split, double and purchase that is affordable."""
    rules, most = table.rules, ZERO
    best_odds = max(row.net for row in ranking.rows(rules))
    for person in table.players:
        most += min(reach(rules) * sum(table.stakes_of(person)), best_odds * int(person.chips))
    return most


def reach(rules: Rules) -> Fraction:
    """The most that one seat can win, in opening stakes."""
    whole = max(ranking.row_for(rules, Kind.BLACKJACK).net, _reach_of_a_hand(rules, split=False))
    return max(whole, rules.max_hands * _reach_of_a_hand(rules, split=True)) if rules.max_hands > 1 else whole


def _reach_of_a_hand(rules: Rules, split: bool) -> Fraction:
    doubles = rules.double_on != "none" and (rules.double_after_split or not split)
    # Each kind of winning hand: the cards that it can buy, and whether it can come of a double.
    ways = [(Kind.TOTAL, checks.most_purchases(rules), doubles)]
    ways += [(b.kind, len(b.cards) - 2, doubles and b.may_be_doubled(rules)) for b in ranking.bonuses(rules)]
    if Kind.FIVE_CARDS in ranking.kinds(rules):
        ways.append((Kind.FIVE_CARDS, ranking.TRICK - 2, False))
    if split and rules.split_blackjack:
        ways.append((Kind.BLACKJACK, 0, False))
    stakes = {kind: 1 + max(doubled, 2 * bought * rules.may_buy) for kind, bought, doubled in ways}
    return max(ranking.row_for(rules, kind).net * stake for kind, stake in stakes.items())


def shortfall(table: Table) -> Shortfall | None:
    """Why the next deal, or the payout of a finished round, has to wait."""
    if not table.rules.dealer_banks or table.stint.on_credit or table.entry is WayOfEntry.NONE:
        return None
    if table.round is None:
        due = ZERO + exposure(table)
    elif table.round.phase is Phase.OVER:
        due = sum((result.net for result in settle(table.round)), ZERO)
    else:
        return None
    dealer = table.dealer
    return Shortfall(dealer.id, due, dealer.chips, table.round is None) if due > max(dealer.chips, ZERO) else None


def check_cover(table: Table) -> None:
    if found := shortfall(table):
        raise Refused(TableFault.CANNOT_COVER, person=found.dealer, due=found.due, holds=found.holds)


def can_lower_stakes(table: Table) -> bool:
    seats = sum(len(table.stakes_of(person)) for person in table.players)
    return table.round is None and table.rules.min_stake * seats <= table.dealer.chips < exposure(table)


def lower_stakes(table: Table) -> Table:
    """Caps every stake at the highest amount that the dealer can cover."""
    if not can_lower_stakes(table):
        raise Refused(TableFault.LOWER_STAKES_NO_HELP)
    stakes = {person.id: list(table.stakes_of(person)) for person in table.players}
    seats = [(stake, person, spot) for person, each in stakes.items() for spot, stake in enumerate(each)]
    left = int(table.dealer.chips)
    for index, (stake, person, spot) in enumerate(sorted(seats, key=lambda seat: seat[0])):
        stakes[person][spot] = min(stake, left // (len(seats) - index))
        left -= stakes[person][spot]
    for person, each in stakes.items():
        table = table.with_person(person, stakes=tuple(each))
    return table


def give_credit(table: Table) -> Table:
    if not table.rules.dealer_banks:
        raise Refused(TableFault.NO_CREDIT_NEEDED)
    return replace(table, stint=replace(table.stint, on_credit=True))
