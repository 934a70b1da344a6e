"""The printable sheets: for the rules and names in the query, or for an evening as it stands."""

from flask import Blueprint, abort, request, url_for

from companion.game.presets import parse_rules
from companion.web.context import open_evening
from companion.web.sheets.view import Sheet, Source, on_paper, render

blueprint = Blueprint("sheets", __name__)
_NOT_RULES = ("pocket", "name", "entry", "page", "lang", "group", "debts")


@blueprint.get("/sheets")
def everything() -> str:
    return render(Sheet.ALL, _from_query())


@blueprint.get("/chart")
def chart() -> str:
    in_lines = request.args.get("pocket", "").lower() in ("1", "true")
    return render(Sheet.POCKET if in_lines else Sheet.CHART, _from_query())


@blueprint.get("/rules")
def rules() -> str:
    return render(Sheet.RULES, _from_query())


@blueprint.get("/score-sheet")
def score() -> str:
    return render(Sheet.SCORE, _from_query())


@blueprint.get("/evening/<id>/sheets")
def for_evening(id: str) -> str:
    table = open_evening(id).state().table
    asked = request.args.get("sheet", Sheet.ALL)
    if asked not in list(Sheet):
        abort(404)
    links = {sheet: url_for("sheets.for_evening", id=id, sheet=sheet.value) for sheet in Sheet}
    return render(Sheet(asked), Source(table, table.decks, links, url_for("table.page", id=id), live=True))


def _from_query() -> Source:
    rules = parse_rules({key: value for key, value in request.args.items() if key not in _NOT_RULES})
    return on_paper(rules, request.args.getlist("name"), request.args.get("entry", ""))
