"""The result of an evening, and ending or reopening it."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.chips import piles
from companion.web.context import open_evening
from companion.web.evening import view
from companion.web.forms import submit

blueprint = Blueprint("result", __name__, url_prefix="/evening/<id>")


@blueprint.get("/result")
def page(id: str) -> ResponseReturnValue:
    return view.result(id)


@blueprint.post("/end")
def end(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    if piles.ends_with_a_count(evening.state().table) and "uncounted" not in request.args:
        return redirect(url_for("count.page", id=id, end=1), 303)
    submit(evening, do.End())
    return redirect(url_for(".page", id=id), 303)


@blueprint.post("/reopen")
def reopen(id: str) -> ResponseReturnValue:
    submit(open_evening(id), do.Reopen())
    return redirect(url_for("table.page", id=id), 303)
