"""The table screen."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from companion.web.context import open_evening
from companion.web.table.screen import facts, on_this_device

blueprint = Blueprint("table", __name__, url_prefix="/evening/<id>")


@blueprint.get("")
def page(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    state = evening.shown()
    screen = on_this_device(evening, state)
    return render_template("table/page.html", evening=evening, screen=screen, view=facts(screen, state.revision))
