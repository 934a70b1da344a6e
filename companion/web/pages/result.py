"""The result of an evening, and ending or reopening it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.standings import standings, winners
from companion.evening.transfers import fewest_transfers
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
        transfers=fewest_transfers(table) if table.rules.for_chips else [],
        reports=reviews.reports(log),
        plot=plot.draw(log, table) if table.number > 1 else None,
        frame=plot,
    )


@blueprint.post("/end")
def end(id: str) -> ResponseReturnValue:
    submit(open_evening(id)[1], do.End())
    return redirect(url_for(".page", id=id), 303)


@blueprint.post("/reopen")
def reopen(id: str) -> ResponseReturnValue:
    submit(open_evening(id)[1], do.Reopen())
    return redirect(url_for("table.page", id=id), 303)
