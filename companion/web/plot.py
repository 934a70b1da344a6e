"""The geometry of the plot of everyone's totals, round by round."""

import math
from typing import NamedTuple

from companion.evening.table import Table
from companion.store import history
from companion.store.log import Log

WIDTH, HEIGHT = 720, 270
LEFT, RIGHT, TOP, BOTTOM = 62, 596, 12, 232
_MOST_POINTS = 200
_LABEL_HEIGHT = 14


class Line(NamedTuple):
    name: str
    style: int
    points: str
    end_y: float
    label_y: float


class Plot(NamedTuple):
    lines: list[Line]
    levels: list[tuple[float, int]]
    rounds: list[tuple[float, int]]


def draw(log: Log, table: Table) -> Plot:
    last = table.number - 1
    earlier = [each for each in history.running_totals(log, math.ceil(last / _MOST_POINTS)) if each[0] < last]
    # Each line ends on the total as it stands, with any later correction or purchase.
    series = {
        person.id: [(number, float(held.chips)) for number, totals in earlier if (held := totals.of(person.id))]
        + [(last, float(person.chips))]
        for person in table.people
    }
    values = [value for points in series.values() for _, value in points]
    step = _round_step(max(values) - min(values))
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)

    def x(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * number / last, 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    people = sorted(table.people, key=lambda person: -person.chips)
    ends = [y(float(person.chips)) for person in people]
    lines = [
        Line(person.name, person.id - 1, " ".join(f"{x(n)},{y(v)}" for n, v in series[person.id]), end, label)
        for person, end, label in zip(people, ends, _spread(ends), strict=True)
    ]
    levels = [(y(value), value) for value in range(low, high + 1, step)]
    return Plot(lines, levels, [(x(number), number) for number in range(0, last + 1, _round_step(last * 0.7))])


def _round_step(span: float) -> int:
    """1, 2 or 5 times a power of ten, giving about five steps."""
    return next(size for power in range(20) for digit in (1, 2, 5) if (size := digit * int(10**power)) * 5 >= span)


def _spread(heights: list[float]) -> list[float]:
    """Moves labels apart until none overlaps, and keeps them inside the plot."""
    spread: list[float] = []
    for index, height in enumerate(heights):
        lowest = BOTTOM - _LABEL_HEIGHT * (len(heights) - 1 - index)
        spread.append(min(max(height, spread[-1] + _LABEL_HEIGHT if spread else TOP), lowest))
    return spread
