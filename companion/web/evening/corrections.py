"""A settled round: sending it back to the felt, voiding or restoring it, and ruling on it."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.play import corrections
from companion.evening.records import Record, Status
from companion.game.refusal import Refused
from companion.store.evenings.evening import Evening
from companion.web.context import open_evening
from companion.web.forms import explain, render_form, submit
from companion.words import refusals
from companion.words.problem import Problem
from companion.words.typed import read_tenths

blueprint = Blueprint("corrections", __name__, url_prefix="/evening/<id>/round/<int(max=1000000000):number>")


@blueprint.get("")
def page(id: str, number: int, refusal: str = "") -> ResponseReturnValue:
    """Shows the round. A preview is an address of its own, so that Back never has a form to send again."""
    evening = open_evening(id)
    record, table, typed = _record(evening, number), evening.state().table, request.form or request.args
    ruled = None
    if "net-0" in typed and not refusal:
        try:
            ruled = corrections.rebooked(record, _ruling(record, typed))
        except (Refused, Problem) as fault:
            refusal = explain(fault, table)
    set_aside = record.status in (Status.VOIDED, Status.RULED)
    return render_form(
        "evening/correction.html",
        refusal,
        evening=evening,
        table=table,
        record=record,
        typed=typed,
        restored=corrections.rebooked(record, do.Restore(number)) if set_aside else None,
        voided=corrections.rebooked(record, do.Void(number)) if record.status is not Status.VOIDED else None,
        standing=[corrections.as_ruled(record, result) for result in record.results],
        verdicts=corrections.verdicts(record),
        ruled=ruled,
        previewed=_signature(_ruling(record, typed)) if ruled else "",
        far_off=corrections.far_beyond_the_stakes(ruled) if ruled else [],
    )


@blueprint.post("")
def change(id: str, number: int) -> ResponseReturnValue:
    evening, form = open_evening(id), request.form
    record, note, version = _record(evening, number), form.get("note", ""), form.get("version", type=int)
    actions: dict[str, do.Action] = {
        "correct": do.Correct(number),
        "void": do.Void(number, note, version),
        "restore": do.Restore(number, note, version),
    }
    action = actions.get(form["do"]) or _confirmed_ruling(record)
    if action is None:
        typed = {key: text for key, text in form.items() if key.startswith("net-") or key == "why"}
        return redirect(url_for(".page", id=id, number=number, _anchor="ruling", **typed), 303)  # type: ignore[arg-type]
    try:
        submit(evening, action)
    except Refused as refused:
        return page(id, number, refusals.say(refused, evening.state().table))
    # The table is where the orders to move chips are shown.
    return redirect(url_for("table.page", id=id), 303)


def _record(evening: Evening, number: int) -> Record:
    return evening.record(number) or abort(404, refusals.say(Refused(TableFault.NOT_SETTLED, number=number)))


def _ruling(record: Record, typed: MultiDict[str, str]) -> do.Ruling:
    tenths = tuple(read_tenths(typed.get(f"net-{index}", "")) for index in range(len(record.results)))
    return do.Ruling(record.number, tenths, typed.get("why", ""), typed.get("version", type=int))


def _signature(ruling: do.Ruling) -> str:
    return " ".join(map(str, ruling.tenths))


def _confirmed_ruling(record: Record) -> do.Ruling | None:
    """The ruling in the form, if it still says what its preview showed."""
    try:
        ruling = _ruling(record, request.form)
    except Problem:
        return None
    return ruling if request.form.get("confirm") == _signature(ruling) else None
