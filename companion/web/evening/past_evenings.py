"""Past evenings: the groups, the list, the leaderboard, export and deletion."""

from datetime import date

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.money import payments
from companion.store import database
from companion.store.backups import recovery
from companion.store.exchange import evening_file, everything, spreadsheet
from companion.store.groups import carries
from companion.web.context import db, open_evening, settings
from companion.web.evening import view
from companion.words.problem import Problem

blueprint = Blueprint("past_evenings", __name__)


@blueprint.get("/evenings")
def page() -> ResponseReturnValue:
    return view.past_evenings()


@blueprint.get("/evenings/everything.zip")
def export_everything() -> ResponseReturnValue:
    """Of a damaged database, first a page that says what the export will lack."""
    try:
        content = everything.export(db())
    except database.Fault:
        with recovery.salvaged(settings().folder) as (readable, gaps):
            if "readable" not in request.args:
                return render_template("host/partial_export.html", gaps=gaps)
            content = everything.export(readable)
    return _download(content, "application/zip", f"blackjack-everything-{date.today()}.zip")


@blueprint.get("/evening/<id>/export.<any(csv, json):kind>")
def export(id: str, kind: str) -> ResponseReturnValue:
    evening = open_evening(id)
    name = f"blackjack-{evening.started:%Y-%m-%d-%H%M}.{kind}"
    if kind == "csv":
        return _download(spreadsheet.export_csv(evening), "text/csv", name)
    return _download(evening_file.export_json(db(), evening), "application/json", name)


@blueprint.route("/evening/<id>/delete", methods=["GET", "POST"])
def delete(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    try:
        if request.method == "POST":
            carries.delete_evening(db(), id)
            return redirect(url_for(".page"), 303)
        going_back, refusal = carries.going_back(db(), id), ""
    except Problem as problem:
        going_back, refusal = [], problem.message
    table = evening.state().table
    unpaid = table.rules.for_money and bool(payments.still_owed(table))
    page = render_template(
        "evening/delete.html", evening=evening, table=table, unpaid=unpaid, going_back=going_back, refusal=refusal
    )
    return page, 400 if request.method == "POST" else 200


def _download(content: str | bytes, kind: str, name: str) -> Response:
    response = Response(content, mimetype=kind)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response
