"""The page of one person's mistakes in an evening."""

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from companion.evening.faults import TableFault
from companion.game.refusal import Refused
from companion.web.context import open_evening
from companion.web.evening.mistake_list import listed
from companion.words import refusals

blueprint = Blueprint("mistakes", __name__)


@blueprint.get("/evening/<id>/mistakes/<int:person>")
def page(id: str, person: int) -> ResponseReturnValue:
    evening = open_evening(id)
    table = evening.state().table
    if person not in table.names:
        abort(404, refusals.say(Refused(TableFault.STRANGER)))
    return render_template(
        "evening/mistakes.html", evening=evening, table=table, person=person, **listed({evening: [person]})
    )
