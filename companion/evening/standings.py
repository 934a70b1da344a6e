"""Who won an evening, and who does best over many."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from companion.evening.names import name_key
from companion.evening.table import Person, Table

_net = attrgetter("net")


class Ranked(NamedTuple):
    place: int | None  # None for someone who has neither played a hand nor banked one
    person: Person


def standings(table: Table) -> list[Ranked]:
    """By net, so that bought chips never count as winnings. Equal nets share a place."""
    ranked: list[Ranked] = []
    for _, level in groupby(sorted((p for p in table.people if p.played), key=_net, reverse=True), key=_net):
        place = len(ranked) + 1
        ranked += [Ranked(place, person) for person in level]
    return ranked + [Ranked(None, person) for person in table.people if not person.played]


def winners(table: Table) -> list[Person]:
    return [person for place, person in standings(table) if place == 1]


@dataclass
class Career:
    name: str
    evenings: int = 0
    wins: int = 0
    chips: Fraction | None = None
    points: Fraction | None = None


def leaderboard(tables: Iterable[Table]) -> list[Career]:
    """People are matched by name, whatever its case; the first spelling met is shown."""
    careers: dict[str, Career] = {}
    for table in tables:
        for place, person in standings(table):
            if place is None:
                continue
            career = careers.setdefault(name_key(person.name), Career(person.name))
            career.evenings += 1
            career.wins += place == 1
            if table.rules.for_chips:
                career.chips = (career.chips or 0) + person.net
            else:
                career.points = (career.points or 0) + person.net
    return sorted(careers.values(), key=lambda career: (-career.wins, -(career.chips or 0), -(career.points or 0)))
