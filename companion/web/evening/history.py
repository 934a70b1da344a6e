"""Every round and every event, newest first."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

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
    return render_template(
        "evening/history.html",
        evening=evening,
        table=table,
        moments=shown,
        as_it_stands={moment.record.number: evening.record(moment.record.number) for moment in shown if moment.record},
        older=shown[-1].seq if len(moments) > len(shown) else None,
        is_first_page=before > revision,
    )
