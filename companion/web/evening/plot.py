"""The geometry of the plot of everyone's winnings, round by round and count by count."""

import math
from typing import NamedTuple

from companion.evening.table import Table
from companion.store.log import history
from companion.store.log.entries import Log

MOST_POINTS = 100
_LABEL_WIDTH = 60
_LABEL_HEIGHT = 18


class Frame(NamedTuple):
    """A picture's size, and the edges of the lines within it."""

    name: str
    width: int
    height: int
    left: int
    right: int
    top: int
    bottom: int


# The wide one, shrunk to a phone, would be too small to read.
_FRAMES = (Frame("wide", 720, 270, 62, 596, 12, 232), Frame("narrow", 370, 270, 44, 252, 12, 232))


class Mark(NamedTuple):
    """Each person's winnings after a round, or at a count that followed it."""

    number: int
    is_count: bool
    winnings: dict[int, float]


class Curve(NamedTuple):
    name: str
    person: int
    points: str
    end_y: float
    label_y: float


class Plot(NamedTuple):
    frame: Frame
    lines: list[Curve]
    levels: list[tuple[float, int]]
    rounds: list[tuple[float, int]]
    counts: list[float]
    names_counts: bool


def marks(log: Log, table: Table) -> list[Mark]:
    """Everyone's winnings from the start. The last holds the winnings as they stand, with any later correction."""
    last = table.number - 1
    rounds = history.running_totals(log, max(1, math.ceil(last / MOST_POINTS)))
    found = [Mark(number, False, _winnings(totals)) for number, totals in rounds]
    found += [Mark(number, True, _winnings(totals)) for number, totals in history.totals_at_counts(log)]
    found.sort(key=lambda mark: mark[:2])
    now = {person.id: float(person.net) for person in table.people}
    if found[-1].is_count or found[-1].number == last or len(found) == 1:
        return [*found[:-1], found[-1]._replace(winnings=now)]
    return [*found, Mark(last, False, now)]


def draw(log: Log, table: Table) -> list[Plot]:
    """A plot for each width of screen, once there is a round or a count to show."""
    found = marks(log, table)
    return of_marks(found, table.names) if len(found) > 1 else []


def of_marks(found: list[Mark], names: dict[int, str]) -> list[Plot]:
    return [_plot(frame, found, names) for frame in _FRAMES]


def _plot(frame: Frame, found: list[Mark], names: dict[int, str]) -> Plot:
    values = [0, *(value for mark in found for value in mark.winnings.values())]
    step = _round_step(max(values) - min(values))
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)

    def y(value: float) -> float:
        return round(frame.bottom - (frame.bottom - frame.top) * (value - low) / (high - low), 1)

    last = found[-1].number
    counted = [mark.number for mark in found if mark.is_count]
    count_width = max(1, last / 8)
    whole_width = last + len(counted) * count_width
    scale = (frame.right - frame.left) / whole_width

    def x(number: int, counts_so_far: int) -> float:
        return round(frame.left + scale * (number + counts_so_far * count_width), 1)

    xs = [x(mark.number, sum(each.is_count for each in found[: index + 1])) for index, mark in enumerate(found)]
    people = sorted(names, key=lambda person: -found[-1].winnings[person])
    ends = [y(found[-1].winnings[person]) for person in people]
    lines = [
        Curve(names[person], person, " ".join(f"{at},{y(won)}" for at, won in _series(person, xs, found)), *ys)
        for person, ys in zip(people, zip(ends, _spread(frame, ends), strict=True), strict=True)
    ]
    numbered = range(0, last + 1, _round_step(5 * _LABEL_WIDTH / scale)) if last else ()
    return Plot(
        frame,
        lines,
        levels=[(y(value), value) for value in range(low, high + 1, step)],
        rounds=[(x(number, sum(before < number for before in counted)), number) for number in numbered],
        counts=[at for at, mark in zip(xs, found, strict=True) if mark.is_count],
        names_counts=len(counted) == 1 or scale * count_width >= _LABEL_WIDTH,
    )


def _winnings(totals: history.Totals) -> dict[int, float]:
    return {balance.id: float(balance.chips - balance.handed) for balance in totals.people}


def _series(person: int, xs: list[float], found: list[Mark]) -> list[tuple[float, float]]:
    """A late arrival's line starts from nothing, at the last point before they came."""
    first = next(index for index, mark in enumerate(found) if person in mark.winnings)
    return [(xs[index], found[index].winnings.get(person, 0)) for index in range(max(first - 1, 0), len(found))]


def _round_step(span: float) -> int:
    """1, 2 or 5 times a power of ten, giving about five steps."""
    return next(size for power in range(20) for digit in (1, 2, 5) if (size := digit * int(10**power)) * 5 >= span)


def _spread(frame: Frame, heights: list[float]) -> list[float]:
    """Moves labels apart until none overlaps, and keeps them inside the plot."""
    spread: list[float] = []
    apart = min(_LABEL_HEIGHT, (frame.bottom - frame.top) / max(len(heights) - 1, 1))
    for index, height in enumerate(heights):
        lowest = frame.bottom - apart * (len(heights) - 1 - index)
        spread.append(min(max(height, spread[-1] + apart if spread else frame.top), lowest))
    return spread
