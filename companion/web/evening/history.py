"""Every round and every event, newest first."""

from datetime import date, datetime
from itertools import groupby

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.evening.skill import Played
from companion.odds import worker
from companion.store.caches import reviews
from companion.store.evenings.evening import Evening
from companion.store.log import history
from companion.web.context import open_evening

blueprint = Blueprint("history", __name__)
_ON_A_PAGE = 30


@blueprint.get("/evening/<id>/history")
def page(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    revision, table = evening.state()[:2]
    before = max(0, min(request.args.get("before", revision + 1, type=int), revision + 1))
    moments = history.latest(evening, _ON_A_PAGE + 1, before)
    shown = moments[:_ON_A_PAGE]
    superseded = {each.seq for each in shown if _is_superseded(evening, each)}
    return render_template(
        "evening/history.html",
        evening=evening,
        table=table,
        days=[(day, list(of_that_day)) for day, of_that_day in groupby(shown, _day)],
        superseded=superseded,
        reviews=_reviews(evening, [each.seq for each in shown if each.record and each.seq not in superseded]),
        older=shown[-1].seq if len(moments) > len(shown) else None,
        is_first_page=before > revision,
    )


def _reviews(evening: Evening, seqs: list[int]) -> dict[int, list[Played]] | None:
    """How each of these rounds was played, or None while the odds are busy: the history does not wait."""
    try:
        with worker.time_limit():
            return reviews.of_entries(evening, seqs)
    except worker.Busy:
        return None


def _day(moment: history.Moment) -> date:
    """The day where the evening was played."""
    return datetime.fromisoformat(moment.at).date()


def _is_superseded(evening: Evening, moment: history.Moment) -> bool:
    """Whether this is a round that was changed later."""
    if moment.record is None:
        return False
    as_it_stands = evening.record(moment.record.number)
    return as_it_stands is None or as_it_stands.version != moment.record.version
