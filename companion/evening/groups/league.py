"""Who does best over many evenings: the table, the running totals and the records. Units are never mixed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from companion.evening.groups.group import distinct, name_key
from companion.evening.groups.summary import STARS, Past

Called = Callable[[str], str]  # from any spelling to the person's name
_Attempt = tuple[int, str, Past | None]  # at a record: the figure, who reached it, and when


class Night(NamedTuple):
    """Each person's net, and the winners, of an evening that counts."""

    past: Past
    nets: dict[str, int]
    winners: set[str]


class Standing(NamedTuple):
    place: int
    name: str
    evenings: int
    wins: int
    net: int

    @property
    def net_an_evening(self) -> Fraction:
        return Fraction(self.net, self.evenings)


class Feat(StrEnum):
    BEST_NIGHT = auto()
    WORST_NIGHT = auto()
    WINS_IN_A_ROW = auto()
    AHEAD_IN_A_ROW = auto()
    MOST_EVENINGS = auto()
    LONGEST_EVENING = auto()


class Record(NamedTuple):
    feat: Feat
    value: int
    holders: list[str]
    past: Past | None  # the evening on which it was first reached


def by_name(evenings: Iterable[Past]) -> Called:
    """Maps each spelling to the first one met of that name, for evenings that have no group."""
    first = {name_key(name): name for name in distinct(name for past in evenings for name in past.summary.seated)}
    return lambda spelling: first[name_key(spelling)]


def units(evenings: Iterable[Past]) -> list[str]:
    """The units that these evenings are counted in, the most played first."""
    return [unit for unit, _ in Counter(past.summary.unit for past in evenings if past.counts).most_common()]


def nights(evenings: Iterable[Past], unit: str, called: Called) -> list[Night]:
    """The evenings that count in this unit. Someone who sat under two spellings has both nets, and one evening."""
    found = []
    for past in evenings:
        if past.summary.unit == unit and past.counts:
            night = Night(past, {}, set())
            for score in past.summary.scores:
                if score.took_part:
                    name = called(score.name)
                    night.nets[name] = night.nets.get(name, 0) + score.net
                    if score.won:
                        night.winners.add(name)
            found.append(night)
    return found


def table(played: Sequence[Night]) -> list[Standing]:
    """The league table, in order of net. Equal nets share a place."""
    evenings = Counter(name for night in played for name in night.nets)
    wins = Counter(name for night in played for name in night.winners)
    nets = Counter[str]()
    for night in played:
        nets.update(night.nets)
    rows: list[Standing] = []
    for name in sorted(nets, key=lambda name: (-nets[name], -wins[name], name_key(name))):
        place = rows[-1].place if rows and rows[-1].net == nets[name] else len(rows) + 1
        rows.append(Standing(place, name, evenings[name], wins[name], nets[name]))
    return rows


def running_totals(played: Iterable[Night], people: Sequence[str]) -> Iterator[dict[str, int]]:
    """The totals after each night, oldest first, of those of `people` who have played by then."""
    totals: dict[str, int] = {}
    for night in played:
        totals = totals | {name: totals.get(name, 0) + night.nets[name] for name in people if name in night.nets}
        yield totals


def of_one(played: Iterable[Night], name: str) -> list[Night]:
    return [Night(each.past, {name: each.nets[name]}, each.winners & {name}) for each in played if name in each.nets]


def records(played: Sequence[Night]) -> list[Record]:
    """The records set in these nights, given oldest first. Missing an evening does not break a run."""
    attended = Counter(name for night in played for name in night.nets)
    found = [
        _record(Feat.BEST_NIGHT, _nets(played, 1), least=1),
        _record(Feat.WORST_NIGHT, _nets(played, -1), least=1),
        _record(Feat.WINS_IN_A_ROW, _runs(played, lambda night, name: name in night.winners), least=2),
        _record(Feat.AHEAD_IN_A_ROW, _runs(played, _is_ahead), least=2),
        _record(Feat.MOST_EVENINGS, [(count, name, None) for name, count in attended.items()], least=2),
        _record(Feat.LONGEST_EVENING, [(night.past.summary.rounds, "", night.past) for night in played], least=1),
    ]
    return [record for record in found if record]


def _is_ahead(night: Night, name: str) -> bool:
    """Whether they ended in profit, which means nothing under stars."""
    return night.nets[name] > 0 and night.past.summary.unit != STARS


def _nets(played: Iterable[Night], sign: int) -> Iterator[_Attempt]:
    return ((sign * net, name, night.past) for night in played for name, net in night.nets.items())


def _runs(played: Iterable[Night], goes_on: Callable[[Night, str], bool]) -> Iterator[_Attempt]:
    lengths: dict[str, int] = {}
    for night in played:
        for name in night.nets:
            lengths[name] = lengths.get(name, 0) + 1 if goes_on(night, name) else 0
            yield lengths[name], name, night.past


def _record(feat: Feat, attempts: Iterable[_Attempt], least: int) -> Record | None:
    record, best = None, least - 1
    for value, name, past in attempts:
        if value > best:
            record, best = Record(feat, value, [], past), value
        if value == best and record and name and name not in record.holders:
            record.holders.append(name)
    return record
