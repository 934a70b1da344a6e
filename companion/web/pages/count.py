"""Counting the piles, at a break or to end the evening."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening import counting
from companion.evening.table import Table
from companion.game.refusal import Fault, Refused
from companion.store.evenings import Evening
from companion.web.context import open_evening
from companion.web.forms import submit
from companion.web.pages.payments import way_back
from companion.words import refusals
from companion.words.problem import Problem
from companion.words.typed import read_pile

blueprint = Blueprint("count", __name__, url_prefix="/evening/<id>/count")


@blueprint.get("")
def page(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    table = log.state().table
    if not table.rules.for_chips:
        raise Refused(Fault.NO_STAKES)
    try:
        table.between_rounds()
    except Refused as refusal:
        return _form(evening, table, alert=refusals.say(refusal, table))
    return _form(evening, table)


@blueprint.post("")
def save(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    table = log.state().table
    piles, errors = _typed_piles(table)
    if errors:
        return _form(evening, table, errors=errors), 422
    mismatch, difference = counting.mismatch(table, piles), do.Difference.REFUSE
    if mismatch:
        # A choice holds only for the difference that it was offered for: a pile may have been retyped since.
        chosen = [way for way in mismatch.ways if request.form.get("difference") == f"{way} {mismatch.surplus}"]
        if not chosen:
            return _form(evening, table, mismatch=mismatch)
        difference = chosen[0]
    try:
        submit(log, do.Count(tuple(piles.items()), difference, ends=_ends()))
    except Refused as refusal:
        return _form(evening, table, alert=refusals.say(refusal, table)), 409
    except Problem as problem:
        return _form(evening, table, alert=problem.message), 409
    return redirect(url_for("result.page", id=id), 303)


@blueprint.post("/<int:person>")
def one(id: str, person: int) -> ResponseReturnValue:
    submit(open_evening(id)[1], do.Recount(person, read_pile(request.form["pile"])))
    return redirect(way_back(id), 303)


def _ends() -> bool:
    return request.args.get("end") == "1"


def _typed_piles(table: Table) -> tuple[dict[int, int], dict[int, str]]:
    """Someone who has left may be counted too, and otherwise keeps the pile that they left with."""
    piles, errors = {}, {}
    for person in table.people:
        text = request.form.get(f"pile-{person.id}", "")
        if text.strip() or person in table.seated:
            try:
                piles[person.id] = read_pile(text)
            except Problem as problem:
                errors[person.id] = problem.message
    return piles, errors


def _form(evening: Evening, table: Table, **more: object) -> str:
    return render_template("count.html", evening=evening, table=table, ends=_ends() and not table.ended, **more)
