"""The fewest hand-overs that bring everyone, and the house pile, back to what they were handed."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from companion.evening.table import Table


class Transfer(NamedTuple):
    """The loser owes the winner. None is the house pile."""

    loser: str | None
    winner: str | None
    amount: Fraction


_Net = tuple[str | None, Fraction]


def fewest_transfers(table: Table) -> list[Transfer]:
    """A group of n that sums to zero squares up in n − 1 transfers, so the most such groups gives the fewest."""
    everyone: list[_Net] = [*((person.name, person.net) for person in table.people), (None, table.house)]
    nets = [(name, net) for name, net in everyone if net]
    groups = _most_zero_sum_groups([int(net * 10) for _, net in nets])
    return [each for group in groups for each in _square([net for i, net in enumerate(nets) if group >> i & 1])]


def _most_zero_sum_groups(amounts: list[int]) -> tuple[int, ...]:
    """Groups are bit masks over `amounts`."""
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    by_first_member: dict[int, list[int]] = {}
    for mask, total in enumerate(sums):
        if total == 0:
            by_first_member.setdefault(mask & -mask, []).append(mask)

    @cache
    def split(rest: int) -> tuple[int, ...]:
        if not rest:
            return ()
        return max(
            ((group, *split(rest ^ group)) for group in by_first_member[rest & -rest] if not group & ~rest), key=len
        )

    return split(len(sums) - 1)


def _square(nets: list[_Net]) -> list[Transfer]:
    left, transfers = dict(nets), []
    while any(left.values()):
        loser, winner = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[loser], left[winner])
        left[loser] += amount
        left[winner] -= amount
        transfers.append(Transfer(loser, winner, amount))
    return transfers
