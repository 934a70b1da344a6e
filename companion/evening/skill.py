"""Splits each person's result into the edge, their own decisions, and luck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.evening.records import HOUSE, Record, Status
from companion.odds.answers import Mistake, Slip
from companion.odds.questions import review


@dataclass(frozen=True)
class Played:
    """One seat of one round. `edge` is the net that best play could expect, and `bank` is who paid or was paid."""

    person: int
    number: int
    net: float
    edge: float
    decisions: int
    slips: tuple[Slip, ...]
    bank: int = HOUSE


class Habit(NamedTuple):
    kind: Mistake
    times: int
    cost: float


@dataclass
class Report:
    """One person's hands, added up. For someone who banks, the players' slips are part of the edge."""

    hands: int = 0
    hands_banked: int = 0
    decisions: int = 0
    net: float = 0
    edge: float = 0
    slips: list[tuple[int, Slip]] = field(default_factory=list)  # each with the number of its round

    @property
    def best_moves(self) -> int:
        return self.decisions - len(self.slips)

    @property
    def cost(self) -> float:
        return sum(slip.cost for _, slip in self.slips)

    @property
    def mistakes(self) -> list[tuple[int, Slip]]:
        """The slips, costliest first."""
        return sorted(self.slips, key=lambda made: -made[1].cost)

    @property
    def commonest(self) -> Habit | None:
        """The kind of mistake made most often. Of those made equally often, the one that cost most."""
        times = Counter(slip.kind for _, slip in self.slips)
        habits = (Habit(kind, times[kind], sum(s.cost for _, s in self.slips if s.kind is kind)) for kind in times)
        return max(habits, key=lambda habit: (habit.times, habit.cost), default=None)

    def parts(self, places: int = 1) -> tuple[float, float, float]:
        """The edge, the decisions and the luck, rounded so that they still add up to the rounded net."""
        edge, decisions = round(self.edge, places), round(-self.cost, places)
        return edge, decisions, round(round(self.net, places) - edge - decisions, places)


def review_round(record: Record) -> list[Played]:
    """Each seat's edge and slips. Empty for a round whose cards are unknown, or did not decide its result."""
    if not record.round.by_cards or record.status in (Status.VOIDED, Status.RULED):
        return []
    seats = zip(record.round.seats, record.nets, review(record.round), strict=True)
    return [Played(seat.person, record.number, float(net), *found, record.bank) for seat, net, found in seats]


def add_up(seats: Iterable[Played]) -> dict[int, Report]:
    """A report for each person, by id."""
    reports: dict[int, Report] = {}
    for seat in seats:
        report = reports.setdefault(seat.person, Report())
        report.hands += 1
        report.decisions += seat.decisions
        report.net += seat.net
        report.edge += seat.edge
        report.slips += [(seat.number, slip) for slip in seat.slips]
        if seat.bank != HOUSE:
            banker = reports.setdefault(seat.bank, Report())
            banker.hands_banked += 1
            banker.net -= seat.net
            banker.edge += sum(slip.cost for slip in seat.slips) - seat.edge
    return reports
