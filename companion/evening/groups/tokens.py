"""Whose token is whose over many evenings. Within one evening, a person's token goes by their id."""

from collections.abc import Iterable
from itertools import count

from companion.evening.groups.league import Called
from companion.evening.groups.summary import Past


def tokens(newest_first: Iterable[Past], called: Called, others: Iterable[str] = ()) -> dict[str, int]:
    """A different id for each name: the one from their latest evening, unless someone has had it since.

    `others` may name people who have not played yet.
    """
    latest: dict[str, int] = {}
    for past in newest_first:
        for score in past.summary.scores:
            latest.setdefault(score.name, score.person)
    wanted: dict[str, int] = {}
    for spelling, id in latest.items():
        wanted.setdefault(called(spelling), id)
    holders: dict[int, str] = {}
    for name, id in wanted.items():
        holders.setdefault(id, name)
    kept = {name: id for id, name in holders.items()}
    free = (id for id in count(1) if id not in holders)
    return {name: kept.get(name) or next(free) for name in dict.fromkeys([*wanted, *others])}
