"""Correcting a settled round."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.web.context import open_evening
from companion.web.forms import submit

blueprint = Blueprint("corrections", __name__)


@blueprint.post("/evening/<id>/round/<int(max=1000000000):number>")
def page(id: str, number: int) -> ResponseReturnValue:
    submit(open_evening(id)[1], do.Correct(number))
    return redirect(url_for("table.page", id=id), 303)
