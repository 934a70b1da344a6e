"""The table screen."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from companion.web import screen
from companion.web.context import open_evening

blueprint = Blueprint("table", __name__, url_prefix="/evening/<id>")


@blueprint.get("")
def page(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    state = log.state()
    scene = screen.Screen(state.table, state.orders)
    return render_template("table/page.html", evening=evening, scene=scene, view=screen.controls(state))
