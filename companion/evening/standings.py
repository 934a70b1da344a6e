"""Who won an evening."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from companion.evening.table import Person, Table

_net = attrgetter("net")


class Ranked(NamedTuple):
    place: int | None  # None for someone who has neither played a hand nor banked one
    person: Person


def standings(table: Table) -> list[Ranked]:
    """Everyone in order of net, so that bought chips never count as winnings. Equal nets share a place."""
    ranked: list[Ranked] = []
    for _, level in groupby(sorted((p for p in table.people if p.played), key=_net, reverse=True), key=_net):
        place = len(ranked) + 1
        ranked += [Ranked(place, person) for person in level]
    return ranked + [Ranked(None, person) for person in table.people if not person.played]


def winners(table: Table) -> list[Person]:
    return [person for place, person in standings(table) if place == 1]
