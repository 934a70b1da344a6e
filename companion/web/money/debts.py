"""Netting earlier debts into an evening, and sending one back."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.store.groups import carries
from companion.web.context import db, open_evening

blueprint = Blueprint("debts", __name__, url_prefix="/evening/<id>/debts")


@blueprint.post("/net")
def net(id: str) -> ResponseReturnValue:
    open_evening(id)
    carries.net_into(db(), id)
    return redirect(url_for("result.page", id=id, _anchor="payments"), 303)


@blueprint.post("/send-back")
def send_back(id: str) -> ResponseReturnValue:
    open_evening(id)
    carries.send_back(db(), id, request.form["carry"])
    return redirect(url_for("result.page", id=id, _anchor="payments"), 303)
