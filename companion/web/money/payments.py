"""Settling up: the kitty, cashing out, ticking payments as paid, and netting earlier debts into an evening."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec
from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.money import kitty, nets, payments
from companion.evening.money.nets import MoneyFault
from companion.evening.records import Handover
from companion.evening.table import Table
from companion.game.refusal import Refused
from companion.store.groups import carries
from companion.web.context import db, open_evening
from companion.web.evening import view
from companion.web.forms import explain, way_back
from companion.words.problem import Problem
from companion.words.typed import read_amount

Sent = TypeVar("Sent")

blueprint = Blueprint("payments", __name__, url_prefix="/evening/<id>")


@blueprint.post("/payments/kitty")
def set_kitty(id: str) -> ResponseReturnValue:
    answer = request.form["kitty"] == "yes"
    return _change(id, lambda table: [None if kitty.answer(table) is answer else do.SetKitty(answer)])


@blueprint.post("/payments/tick")
def tick(id: str) -> ResponseReturnValue:
    return _change(id, lambda table: [payments.tick(table, _payment())])


@blueprint.post("/payments/all")
def tick_all(id: str) -> ResponseReturnValue:
    return _change(id, lambda table: [payments.tick(table, *_decoded("payments", list[Handover]))])


@blueprint.post("/payments/part")
def pay_part(id: str) -> ResponseReturnValue:
    def decide(table: Table) -> list[do.Action]:
        amount = nets.in_units(read_amount(request.form["amount"], table.rules.currency), table.unit)
        return [payments.pay_part(table, _payment(), amount)]

    try:
        return _change(id, decide)
    except (Refused, Problem) as fault:
        return view.result(id, part_fault=explain(fault)), 400


@blueprint.post("/payments/cash-out/<int:person>")
def cash_out(id: str, person: int) -> ResponseReturnValue:
    return _change(id, lambda table: payments.leave(table, person, _payment()))


@blueprint.post("/payments/untick")
def untick(id: str) -> ResponseReturnValue:
    times = request.form.get("times", 1, type=int)
    return _change(id, lambda table: [payments.untick(table, _payment(), times)])


@blueprint.post("/debts/net")
def net_debts(id: str) -> ResponseReturnValue:
    carries.net_into(db(), open_evening(id).id)
    return redirect(way_back(id), 303)


@blueprint.post("/debts/send-back")
def send_debt_back(id: str) -> ResponseReturnValue:
    carries.send_back(db(), open_evening(id).id, request.form["carry"])
    return redirect(way_back(id), 303)


def _payment() -> Handover:
    return _decoded("payment", Handover)


def _decoded(field: str, kind: type[Sent]) -> Sent:
    try:
        return msgspec.json.decode(request.form[field], type=kind)
    except msgspec.DecodeError:
        abort(400)


def _change(id: str, decide: Callable[[Table], Sequence[do.Action | None]]) -> ResponseReturnValue:
    evening, tap = open_evening(id), request.form["tap"][:64]
    try:
        # One transaction, so that two devices cannot both find the payment due.
        with evening.changing() as transaction:
            actions = [] if evening.revision_of(tap) else decide(transaction.state.table)
            for action in filter(None, actions):
                transaction.enter(action, tap if action is actions[-1] else None)
    except Refused as refusal:
        if refusal.fault is not MoneyFault.NO_LONGER_DUE:
            raise
        return redirect(url_for("result.page", id=id, stale=1, _anchor="payments"), 303)
    return redirect(way_back(id), 303)
