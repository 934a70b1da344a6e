"""A dealer who pays from their own chips must be able to."""

from dataclasses import replace

from companion.evening.table import Table
from companion.game.amounts import ZERO, written
from companion.game.payout import settle
from companion.game.refusal import Reason, Refused
from companion.game.round import Phase


def exposure(table: Table) -> int:
    """What the dealer pays if every opening stake wins 1:1."""
    return sum(map(table.stake_of, table.players))


def shortfall(table: Table) -> str:
    """Why the next deal, or the payout of a finished round, has to wait; else empty."""
    if not table.rules.dealer_banks or table.on_credit:
        return ""
    dealer = table.dealer
    if table.round is None:
        due, verb = ZERO + exposure(table), "stands to pay"
    elif table.round.phase is Phase.OVER:
        due, verb = sum((result.net for result in settle(table.round)), ZERO), "must pay"
    else:
        return ""
    if due <= max(dealer.chips, ZERO):
        return ""
    return f"{dealer.name} {verb} {written(due)} and holds {written(dealer.chips)}"


def check_cover(table: Table) -> None:
    if words := shortfall(table):
        raise Refused(Reason.DEALER_CANNOT_COVER, f"{words}. Choose how to go on.")


def can_lower_stakes(table: Table) -> bool:
    return table.round is None and table.rules.min_stake * len(table.players) <= table.dealer.chips < exposure(table)


def lower_stakes(table: Table) -> Table:
    """Caps every stake at the highest amount that the dealer can cover."""
    if not can_lower_stakes(table):
        raise Refused(Reason.DEALER_CANNOT_COVER, "Lower stakes would not help now.")
    left = int(table.dealer.chips)
    players = sorted(table.players, key=table.stake_of)
    for index, person in enumerate(players):
        stake = min(table.stake_of(person), left // (len(players) - index))
        table = table.with_person(person.id, stake=stake)
        left -= stake
    return table


def give_credit(table: Table) -> Table:
    if not table.rules.dealer_banks:
        raise Refused(Reason.HOUSE_RULE, "The dealer needs no credit at this table.")
    return replace(table, on_credit=True)
