"""Mistakes, costliest first and a page at a time, for one evening or several."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from flask import request

from companion.game.rules import Rules
from companion.odds import worker
from companion.odds.answers import Slip
from companion.store.caches import reviews
from companion.store.evenings.evening import Evening

_ON_A_PAGE = 30


class Made(NamedTuple):
    """A mistake, with the evening and the round that it was made in."""

    evening: str
    number: int
    slip: Slip
    rules: Rules


def listed(seats: Mapping[Evening, Iterable[int]]) -> dict[str, Any]:
    """The page that was asked for of these people's mistakes. It is not `complete` while the odds are busy."""
    found: list[Made] = []
    complete = False
    with suppress(worker.Busy), worker.time_limit():
        for evening, people in seats.items():
            reports, rules = reviews.reports(evening), evening.rules()
            own = (reports[person] for person in people if person in reports)
            found += (Made(evening.id, number, slip, rules) for report in own for number, slip in report.slips)
        complete = True
    found.sort(key=lambda made: -made.slip.cost)
    start = max(0, request.args.get("from", 0, type=int))
    stop = start + _ON_A_PAGE
    return {"mistakes": found[start:stop], "complete": complete, "more_from": stop if len(found) > stop else None}
