"""Each person's share of the house pile. In an evening for money, what it gains or loses is shared as it happens."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from companion.evening import events
from companion.evening.events import Effect
from companion.evening.table import Presence, Table
from companion.game.amounts import ZERO
from companion.game.moves import WayOfEntry


def shares(table: Table) -> dict[int, Fraction]:
    """Each person's part of the house pile, in chips. They add up to the pile."""
    everyone = dict.fromkeys(table.names, ZERO)
    if table.house_shares is None:
        played = [person.id for person in table.people if person.played]
        return _plus(everyone, played or everyone, table.house)
    booked = _booked(table)
    # The rest stands for piles that have not been counted yet, so it falls on nobody who has gone home.
    return _plus(booked, [person.id for person in table.seated] or everyone, unshared(table))


def unshared(table: Table) -> Fraction:
    """The part of the house pile that stands for piles which have not been counted yet."""
    return ZERO if table.house_shares is None else table.house - sum(_booked(table).values())


def share_out(before: Table, effect: Effect) -> Effect:
    """Books what this entry moved into the house pile or out of it to those who share it."""
    table = effect.table
    if table.house_shares is None:
        return effect
    moved, sharers = table.house - before.house, set[int]()
    if effect.record:
        sharers = {effect.record.dealer, *effect.record.round.players}
    for event in effect.events:
        if isinstance(event, events.Counted):
            moved, sharers = unshared(table), _counted(before, event)
        elif isinstance(event, events.Recounted) and _one_pile_tells(table):
            sharers = {event.person}
    if not (sharers and moved):
        return effect
    booked = _plus(_booked(table), sharers, moved)
    return effect._replace(table=replace(table, house_shares=tuple(sorted(each for each in booked.items() if each[1]))))


def _booked(table: Table) -> dict[int, Fraction]:
    stored = dict(table.house_shares or ())
    return {person.id: stored.get(person.id, ZERO) for person in table.people}


def _plus(shares: dict[int, Fraction], sharers: Collection[int], chips: Fraction) -> dict[int, Fraction]:
    each = chips / len(sharers)
    return shares | {person: shares[person] + each for person in sharers}


def _counted(before: Table, count: events.Counted) -> set[int]:
    """The people whose piles a count covered. Repeating the pile that someone went home with does not count."""
    gone = {(p.id, max(p.pile, 0)) for p in before.people if p.presence is Presence.LEFT and p.played}
    return {person for person, pile in count.piles if (person, pile) not in gone}


def _one_pile_tells(table: Table) -> bool:
    """Whether a difference in one pile must be the house pile's, and cannot lie in an uncounted pile."""
    return table.entry is not WayOfEntry.NONE and not table.rules.dealer_banks
