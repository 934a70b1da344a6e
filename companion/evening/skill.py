"""Splits each player's result into the odds, their own decisions, and luck."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.evening.records import Record, Status
from companion.odds import coach


@dataclass(frozen=True)
class Played:
    person: int
    number: int
    net: float
    review: coach.SeatReview


@dataclass
class Report:
    rounds: int = 0
    decisions: int = 0
    best_moves: int = 0
    net: float = 0
    cost: float = 0
    expected: float = 0
    costliest: coach.Slip | None = None
    costliest_round: int = 0

    @property
    def luck(self) -> float:
        return self.net - self.expected


def review_round(record: Record) -> list[Played]:
    """Nothing for a round whose cards are unknown, or did not decide its result."""
    if not record.round.by_cards or record.status in (Status.VOIDED, Status.RULED):
        return []
    seats = zip(record.round.seats, record.nets, coach.review(record.round), strict=True)
    return [Played(seat.person, record.number, float(net), review) for seat, net, review in seats]


def add_up(seats: Iterable[Played]) -> dict[int, Report]:
    reports: dict[int, Report] = {}
    for seat in seats:
        report, review = reports.setdefault(seat.person, Report()), seat.review
        report.rounds += 1
        report.decisions += review.decisions
        report.best_moves += review.best_moves
        report.net += seat.net
        report.cost += review.cost
        report.expected += review.expected
        if review.costliest and (report.costliest is None or review.costliest.cost > report.costliest.cost):
            report.costliest, report.costliest_round = review.costliest, seat.number
    return reports
