"""What lists and tables need to know of an evening, so that none has to open it."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

import msgspec

from companion.evening.money import kitty, nets, payments
from companion.evening.records import Handover, Purpose
from companion.evening.standings import winners
from companion.evening.table import Table
from companion.game.rules import Rules

# What an evening is counted in is its *unit*: one of these, or a currency's code.
SCORES = POINTS, STARS, CHIPS = "points", "stars", "chips"


class _Light(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A struct that the garbage collector skips. A page reads thousands, and tuples would double its time."""


class Score(_Light, frozen=True):
    """One person's result. `net` is in tenths of a chip, point or star, or in the currency's smallest unit today."""

    person: int
    name: str
    took_part: bool
    won: bool
    net: int


class Summary(_Light, frozen=True):
    ended: bool
    rounds: int
    unit: str
    scores: tuple[Score, ...]  # clockwise
    owed: tuple[Handover, ...]  # until it has a result, only what it took over from earlier ones
    decimals: int = 0  # of the amounts that are owed
    kitty: bool | None = None
    ended_before: bool = False

    @property
    def has_result(self) -> bool:
        """Whether it has ended, now or before it was opened again."""
        return self.ended or self.ended_before

    @property
    def names(self) -> dict[int, str]:
        return {score.person: score.name for score in self.scores}

    @property
    def seated(self) -> list[str]:
        return [score.name for score in self.scores]


class Past(NamedTuple):
    """A stored evening, open or ended."""

    id: str
    started: datetime
    sample: bool
    title: str
    group: str | None
    season: int | None
    summary: Summary

    @property
    def counts(self) -> bool:
        return self.summary.has_result and not self.sample and any(score.took_part for score in self.summary.scores)


def unit_of(rules: Rules) -> str:
    return rules.currency if rules.for_money else CHIPS if rules.for_chips else STARS if rules.for_stars else POINTS


def summarise(table: Table, ended_before: bool = False) -> Summary:
    won, owed = {person.id: int(person.net * 10) for person in table.people}, []
    if table.rules.for_money:
        won = {id: nets.in_todays_unit(net.total, table.unit) for id, net in nets.nets(table).items()}
        brought = [replace(each, purpose=Purpose.CLOSING) for each in table.handovers_for(Purpose.BROUGHT_FORWARD)]
        owed = payments.still_owed(table) if table.ended or ended_before else brought
    best = {person.id for person in winners(table)}
    scores = (Score(p.id, p.name, bool(p.played or won[p.id]), p.id in best, won[p.id]) for p in table.people)
    return Summary(
        table.ended,
        table.rounds_played,
        unit_of(table.rules),
        tuple(scores),
        tuple(owed),
        table.decimals,
        kitty.answer(table),
        ended_before,
    )
