"""Past evenings: the list, the leaderboard, export, import and deletion."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.standings import leaderboard, winners
from companion.store import archive, evenings, spreadsheet
from companion.web import uploads
from companion.web.context import db, open_evening, settings
from companion.words.problem import Problem

blueprint = Blueprint("evenings", __name__)
_ON_A_PAGE = 20


@blueprint.get("/evenings")
def page(refusal: str = "") -> ResponseReturnValue:
    listed = evenings.newest_first(db())
    start = max(0, request.args.get("from", 0, type=int))
    page = render_template(
        "evenings.html",
        listed=listed[start : start + _ON_A_PAGE],
        older=start + _ON_A_PAGE if len(listed) > start + _ON_A_PAGE else None,
        careers=leaderboard(each.table for each in listed if each.table.ended),
        winners=winners,
        refusal=refusal,
    )
    return page, 400 if refusal else 200


@blueprint.post("/evenings/import")
@uploads.takes_a_file(archive.LARGEST_FILE, archive.too_large)
def import_() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file:
        return page("Choose a file first.")
    try:
        id = archive.import_json(db(), file.stream).id
    except Problem as refusal:
        return page(f"{refusal.message} Nothing was changed.")
    settings().housekeeper.notice(id)
    return redirect(url_for("history.page", id=id), 303)


@blueprint.get("/evening/<id>/export.<any(csv, json):kind>")
def export(id: str, kind: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    if kind == "csv":
        response = Response(spreadsheet.export_csv(log), mimetype="text/csv")
    else:
        response = Response(archive.export_json(db(), evening), mimetype="application/json")
    response.headers.set(
        "Content-Disposition", "attachment", filename=f"blackjack-{evening.started:%Y-%m-%d-%H%M}.{kind}"
    )
    return response


@blueprint.route("/evening/<id>/delete", methods=["GET", "POST"])
def delete(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    if request.method == "POST":
        evenings.delete(db(), id)
        return redirect(url_for(".page"), 303)
    return render_template("delete.html", evening=evening, table=log.state().table)
