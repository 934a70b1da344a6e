"""Importing a file, and choosing between the two copies of whatever was changed on both sides."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.import_report import ImportOutcome, Kind, Report, Side
from companion.store.exchange import evening_file, importing
from companion.web import uploads
from companion.web.context import db, settings
from companion.web.evening import view
from companion.words.host import exchange, import_report
from companion.words.language import _
from companion.words.problem import Problem

blueprint = Blueprint("importing", __name__, url_prefix="/evenings/import")


@blueprint.post("")
@uploads.takes_a_file(evening_file.LARGEST_FILE, evening_file.too_large)
def upload() -> ResponseReturnValue:
    file = request.files.get("file")
    if not file:
        return view.past_evenings(_("Choose a file first."))
    try:
        content = evening_file.read(file.stream)
        report = importing.take(db(), importing.check(content))
    except Problem as refusal:
        return view.past_evenings(exchange.nothing_changed(refusal.message))
    return _answer(report, content)


@blueprint.post("/choose")
def choose() -> ResponseReturnValue:
    content = importing.held(settings().folder)
    if content is None:
        return view.past_evenings(imported=[import_report.no_longer_waiting()])
    choices = {token: Side(side) for token, side in request.form.items() if side in list(Side)}
    contents = importing.check(content)
    with settings().housekeeper.paused():
        report = importing.take_chosen(db(), settings().folder, contents, choices.get)
    return _answer(report, content)


def _answer(report: Report, content: bytes) -> ResponseReturnValue:
    added = report.having(Kind.EVENING, ImportOutcome.ADDED)
    for evening in [*added[-1:], *report.having(Kind.EVENING, ImportOutcome.UPDATED)]:
        settings().housekeeper.notice(evening.id)
    importing.hold(settings().folder, content if report.conflicts else None)
    if report.conflicts:
        return render_template("host/conflicts.html", report=report, sides=Side)
    only = next((each.id for each in report.outcomes if each.kind is Kind.EVENING and len(report.outcomes) == 1), "")
    if only and added and not (report.recorded or report.not_carried):
        return redirect(url_for("history.page", id=only), 303)
    return view.past_evenings(imported=import_report.report(report), only_evening=only)
