"""The coach's strip: a hint that was asked for, or remarks after the payout. No tap waits for either."""

from flask import Blueprint, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from companion.evening import coaching
from companion.odds import questions, worker
from companion.web.context import open_evening
from companion.words.table import hints

blueprint = Blueprint("coach", __name__, url_prefix="/evening/<id>")


@blueprint.get("/hint")
def hint(id: str) -> ResponseReturnValue:
    """The hint for the decision that is open, or a `message` that says why there is none. If `busy`, ask again."""
    revision, table = open_evening(id).state()[:2]
    try:
        with worker.time_limit():
            found = questions.hint(table.on_felt) if table.on_felt else None
    except worker.Busy:
        return jsonify(revision=revision, busy=True, html=render_template("table/coach/waiting.html"))
    if found is None:
        return jsonify(revision=revision, message=hints.none_to_give())
    return jsonify(revision=revision, html=render_template("table/coach/hint.html", table=table, found=found))


@blueprint.get("/coaching")
def remarks(id: str) -> ResponseReturnValue:
    """Remarks on the round that is being paid: for the people in `for`, or with `table` for everyone else."""
    revision, table = open_evening(id).state()[:2]
    named = set(request.args.getlist("for", type=int))
    coached = set(table.names) - named if "table" in request.args else named
    record = coaching.paid_round(table)
    try:
        with worker.time_limit():
            found = coaching.remarks(record, coached) if record else []
    except worker.Busy:
        return jsonify(revision=revision, busy=True)
    html = render_template("table/coach/remarks.html", table=table, record=record, remarks=found) if record else ""
    return jsonify(revision=revision, html=html)
