"""The result of an evening, and ending or reopening it."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.chips import counting
from companion.evening.money import nets, payments, transfers
from companion.evening.skill import Report
from companion.evening.standings import standings
from companion.evening.table import Table
from companion.odds import worker
from companion.store.caches import reviews
from companion.store.evenings import captions
from companion.store.groups import carries, records
from companion.store.log.entries import Log
from companion.web.context import open_evening
from companion.web.evening import plot
from companion.web.forms import submit

blueprint = Blueprint("result", __name__, url_prefix="/evening/<id>")


@blueprint.get("/result")
def page(id: str) -> ResponseReturnValue:
    return show(id)


def show(id: str, part_fault: str = "") -> str:
    evening, log = open_evening(id)
    table = log.state().table
    return render_template(
        "evening/result.html",
        evening=evening,
        table=table,
        standings=standings(table),
        reports=_reports(log),
        plots=plot.draw(log, table),
        caption=captions.find(log.db, id),
        group=records.of_evening(log.db, id),
        offered_debts=[] if table.on_felt else carries.offered(log.db, id, table),
        carries=[] if table.on_felt else carries.returnable(log.db, id),
        part_fault=part_fault,
        **_settling(table),
    )


def _reports(log: Log) -> dict[int, Report] | None:
    """None while the odds are being worked out for someone else: the rest of the result does not wait."""
    try:
        with worker.time_limit():
            return reviews.reports(log)
    except worker.Busy:
        return None


def _settling(table: Table) -> dict[str, object]:
    if not table.rules.for_money:
        return {"chips_owed": transfers.in_chips(table) if table.rules.for_chips else []}
    return {
        "nets": nets.nets(table),
        "costs": {person.id: nets.cost(table, person.handed) for person in table.people},
        "payments": payments.payments(table),
    }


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
