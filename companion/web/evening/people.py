"""Comings and goings between rounds."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.game.refusal import Refused
from companion.web.context import open_evening
from companion.web.forms import explain, render_form, submit, whole_number
from companion.words.evening import events
from companion.words.language import _
from companion.words.problem import Problem

blueprint = Blueprint("people", __name__)


@blueprint.route("/evening/<id>/people", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    refusal = ""
    if request.method == "POST":
        try:
            return redirect(url_for(".page", id=id, done=submit(evening, _action()).revision), 303)
        except (Refused, Problem) as fault:
            refusal = explain(fault, evening.state().table)
    state = evening.state()
    just_done = request.args.get("done", type=int) == state.revision
    done = events.tell(state.table, evening.last_events()) if just_done else ""
    return render_form("evening/people.html", refusal, evening=evening, table=state.table, done=done)


def _action() -> do.Action:
    form = request.form
    person, after = form.get("person", 0, type=int), form.get("after", 0, type=int)
    match form["do"]:
        case "join":
            return do.Join(form["name"], after)
        case "rename":
            return do.Rename(person, form["name"])
        case "move":
            return do.MoveSeat(person, after)
        case "buy":
            return do.Buy(person, whole_number(form["amount"], _("The number of chips")))
        case "recount":
            return do.Recount(person, whole_number(form["amount"], _("The number of chips")))
        case "deal":
            return do.PassDeal(person)
        case "playing" | "resting" | "left" as presence:
            return do.SetPresence(person, Presence(presence))
    abort(400)
