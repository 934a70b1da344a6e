"""Moves exact amounts between a player and the bank, and whole chips between their piles."""

import math
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from companion.evening.records import HOUSE, Purpose, Record, Status
from companion.evening.table import Table


def pay_out(table: Table, record: Record) -> Table:
    """Books a settled round. Each player's pile becomes their total rounded down, whatever it held before."""
    before = table
    for player in record.scorers:
        person, net = table.person(player), record.gain_of(player)
        table = _move(table, record.bank, player, net, math.floor(person.chips + net) - person.pile)
    changes = zip(before.people, table.people, strict=True)
    table = replace(table, people=tuple(replace(new, change=new.chips - old.chips) for old, new in changes))
    return count_as_played(table, _took_part(record), 1)


def is_paying_the_last_round(table: Table) -> bool:
    """Whether the payout that ended an evening of fixed length is still on the felt, so that a mend moves chips.

    That is over once money is paid, or the round is corrected from the history, which leaves the piles behind.
    """
    record, correction = table.payout, table.correction
    if not (record and table.ended and record.number == table.number - 1 and table.rounds_played == table.rules.rounds):
        return False
    in_step = all(person.pile == math.floor(person.chips) for person in map(table.person, record.round.players))
    return in_step and not table.handovers_for(Purpose.CLOSING, Purpose.PART) and (not correction or correction.quick)


def move_difference(table: Table, old: Record, new: Record, moves_chips: bool) -> Table:
    """Books a correction. Without `moves_chips`, the real piles stay as they are."""
    before = table
    for player in old.scorers:
        chips, gain = table.person(player).chips, new.gain_of(player) - old.gain_of(player)
        whole = math.floor(chips + gain) - math.floor(chips) if moves_chips else 0
        table = _move(table, old.bank, player, gain, whole)
    if old.number == table.number - 1:
        # The change shown beside each total is the last round's, as that round now stands.
        changes = zip(before.people, table.people, strict=True)
        people = (replace(now, change=was.change + now.chips - was.chips) for was, now in changes)
        table = replace(table, people=tuple(people))
    restored = (old.status is Status.VOIDED) - (new.status is Status.VOIDED)
    return count_as_played(replace(table, voided=table.voided - restored), _took_part(old), restored)


def count_as_played(table: Table, people: Iterable[int], rounds: int) -> Table:
    ids = set(people)
    return replace(
        table, people=tuple(replace(p, played=p.played + rounds) if p.id in ids else p for p in table.people)
    )


def _took_part(record: Record) -> list[int]:
    return [*record.scorers, record.bank]


def _move(table: Table, bank: int, player: int, amount: Fraction, whole: int) -> Table:
    person = table.person(player)
    table = table.with_person(player, chips=person.chips + amount, pile=person.pile + whole)
    if table.rules.for_stars:
        return table  # a star costs nobody anything
    if bank == HOUSE:
        return replace(table, house=table.house - amount)
    banker = table.person(bank)
    return table.with_person(bank, chips=banker.chips - amount, pile=banker.pile - whole)
