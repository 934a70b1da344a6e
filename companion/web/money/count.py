"""Counting the piles: at a break, to end the evening, or with `only` the pile of one person who is leaving."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.chips import piles
from companion.evening.chips.piles import Colour
from companion.evening.table import Person, Table
from companion.game.moves import WayOfEntry
from companion.game.refusal import Fault, Refused
from companion.store.evenings import chip_colours
from companion.store.evenings.evening import Evening
from companion.store.log import history
from companion.web.context import open_evening
from companion.web.forms import explain, submit, way_back
from companion.web.money.count_form import CountForm, pile_field, value_field
from companion.words import refusals
from companion.words.problem import Problem
from companion.words.typed import read_pile

blueprint = Blueprint("count", __name__, url_prefix="/evening/<id>/count")


@blueprint.get("")
def page(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    table = evening.state().table
    if not table.rules.for_chips:
        raise Refused(Fault.NO_STAKES)
    form = CountForm(_people(table), chip_colours.values(evening.db, id), {})
    # While rounds are being entered, an earlier count says nothing of the piles now.
    if table.entry is WayOfEntry.NONE or table.ended:
        last = history.last_counted(evening)
        seated = (person for person in table.seated if person.id in last)
        shown = {p.id: last[p.id] for p in seated if table.entry is WayOfEntry.NONE or last[p.id] == p.pile}
        form.show(shown, chip_colours.last_counted(evening.db, id))
    try:
        table.between_rounds()
    except Refused as refusal:
        return _page(evening, form, alert=refusals.say(refusal, table))
    return _page(evening, form)


@blueprint.post("")
def save(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    table, values = evening.state().table, chip_colours.values(evening.db, id)
    form = CountForm(_people(table), values, request.form)
    form.read_values()
    if form.values != values:
        chip_colours.save_values(evening.db, id, form.values)
    if form.errors or "colours" in request.form or form.values.keys() != values.keys():
        return _page(evening, form), 422 if form.errors else 200
    form.read_piles(optional_for_leavers=not _only())
    if form.errors:
        return _page(evening, form), 422
    action: do.Action
    if only := _only():
        action = do.Recount(only, form.piles[only])
    elif mismatch := piles.mismatch(table, form.piles):
        # A choice holds only for the difference that it was offered for: a pile may have been retyped since.
        chosen = [way for way in mismatch.ways if request.form.get("difference") == f"{way} {mismatch.surplus}"]
        if not chosen:
            return _page(evening, form, mismatch=mismatch)
        action = do.Count(tuple(form.piles.items()), chosen[0], ends=_ends())
    else:
        action = do.Count(tuple(form.piles.items()), ends=_ends())
    try:
        submit(evening, action)
    except (Refused, Problem) as fault:
        return _page(evening, form, alert=explain(fault, table)), 409
    if form.values:
        chip_colours.save_counted(evening.db, id, form.by_colour)
    return redirect(way_back(id) if only else url_for("result.page", id=id), 303)


@blueprint.post("/<int:person>")
def one(id: str, person: int) -> ResponseReturnValue:
    submit(open_evening(id), do.Recount(person, read_pile(request.form["pile"])))
    return redirect(way_back(id), 303)


def _ends() -> bool:
    return request.args.get("end") == "1"


def _only() -> int | None:
    return request.args.get("only", type=int) or None


def _people(table: Table) -> tuple[Person, ...]:
    return (table.person(only),) if (only := _only()) else table.people


def _page(evening: Evening, form: CountForm, **more: object) -> str:
    table = evening.state().table
    return render_template(
        "money/count.html",
        evening=evening,
        table=table,
        form=form,
        last=history.last_counted(evening) if table.entry is WayOfEntry.NONE else {},
        ends=_ends() and not table.ended,
        only=_only(),
        all_colours=list(Colour),
        pile_field=pile_field,
        value_field=value_field,
        **more,
    )
