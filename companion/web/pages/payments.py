"""Ticking a payment as paid, and taking the tick back."""

from collections.abc import Callable

import msgspec
from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening import settling
from companion.evening.money import MoneyFault
from companion.evening.records import Handover
from companion.evening.table import Table
from companion.game.refusal import Refused
from companion.store import groups
from companion.store.database import writing
from companion.web.context import db, open_evening

blueprint = Blueprint("payments", __name__, url_prefix="/evening/<id>/payments")
blueprint.add_app_template_global(settling.cash_out, "cash_out_of")
blueprint.add_app_template_global(settling.uses_kitty)


@blueprint.app_template_filter()
def as_field(handover: Handover) -> str:
    return msgspec.json.encode(handover).decode()


@blueprint.post("/tick")
def tick(id: str) -> ResponseReturnValue:
    return _change(id, settling.tick)


@blueprint.post("/untick")
def untick(id: str) -> ResponseReturnValue:
    times = request.form.get("times", 1, type=int)
    return _change(id, lambda table, handover: settling.untick(table, handover, times))


def way_back(id: str) -> str:
    back = request.args.get("back")
    if back in ("table", "people"):
        return url_for(f"{back}.page", id=id)
    if back == "group" and (group := groups.of_evening(db(), id)):
        return url_for("groups.unpaid", group=group.id)
    return url_for("result.page", id=id, _anchor="settling")


def _change(id: str, decide: Callable[[Table, Handover], do.Action | None]) -> ResponseReturnValue:
    log = open_evening(id)[1]
    try:
        handover = msgspec.json.decode(request.form["payment"], type=Handover)
    except msgspec.DecodeError:
        abort(400)
    try:
        # One transaction, so that two devices cannot both find the payment due.
        with writing(log.db):
            state, tap = log.state(), request.form["tap"][:64]
            if not log.revision_of(tap) and (action := decide(state.table, handover)):
                log.append(state, action, tap)
    except Refused as refusal:
        if refusal.fault is not MoneyFault.NO_LONGER_DUE:
            raise
        return redirect(url_for("result.page", id=id, stale=1, _anchor="settling"), 303)
    return redirect(way_back(id), 303)
