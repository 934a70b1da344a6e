"""The result of an evening, and ending or reopening it."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening import counting
from companion.evening.standings import standings, winners
from companion.evening.transfers import in_chips
from companion.store import reviews
from companion.web import plot
from companion.web.context import open_evening
from companion.web.forms import submit

blueprint = Blueprint("result", __name__, url_prefix="/evening/<id>")


@blueprint.get("/result")
def page(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    table = log.state().table
    return render_template(
        "result.html",
        evening=evening,
        table=table,
        winners=winners(table),
        standings=standings(table),
        transfers=[(table.names.get(a or 0), table.names.get(b or 0), n) for a, b, n in in_chips(table)]
        if table.rules.for_chips
        else [],
        reports=reviews.reports(log),
        plot=plot.draw(log, table) if table.number > 1 else None,
        frame=plot,
    )


@blueprint.post("/end")
def end(id: str) -> ResponseReturnValue:
    log = open_evening(id)[1]
    if counting.ends_with_a_count(log.state().table) and "uncounted" not in request.args:
        return redirect(url_for("count.page", id=id, end=1), 303)
    submit(log, do.End())
    return redirect(url_for(".page", id=id), 303)


@blueprint.post("/reopen")
def reopen(id: str) -> ResponseReturnValue:
    submit(open_evening(id)[1], do.Reopen())
    return redirect(url_for("table.page", id=id), 303)
