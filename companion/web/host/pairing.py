"""Making a tablet a scorekeeper, by a scan or a typed code."""

import secrets
import time

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.store.devices import pairings
from companion.store.evenings import catalogue
from companion.web import access
from companion.web.context import db, settings
from companion.words.host import devices

blueprint = Blueprint("pairing", __name__)


@blueprint.get("/pair/<token>")
@access.open_to_all
def scan(token: str) -> ResponseReturnValue:
    """A GET, so that one scan is enough. The secret in the address does the work of a CSRF token."""
    if access.may_keep_score() or _matches(token, pairings.invitation(db()).token):
        return _admit()
    return render_template("host/pair.html", refusal=devices.old_qr_code()), 403


@blueprint.route("/pair", methods=["GET", "POST"])
@access.open_to_all
def ask() -> ResponseReturnValue:
    if access.may_keep_score():
        return _admit()
    if request.method == "GET":
        return render_template("host/pair.html")
    if not settings().network.takes_code():
        return render_template("host/pair.html", refusal=devices.code_has_run_out()), 403
    if not settings().network.guesses.admit(time.monotonic()):
        return render_template("host/pair.html", refusal=devices.too_many_guesses()), 429
    if _matches("".join(filter(str.isalnum, request.form["code"])), pairings.invitation(db()).code):
        return _admit()
    return render_template("host/pair.html", refusal=devices.wrong_code()), 403


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _admit() -> ResponseReturnValue:
    if not access.may_keep_score():
        session["device"] = pairings.pair(db(), devices.kind_of_device(request.user_agent.string))
        session.permanent = True
    for evening, table in catalogue.newest_first(db(), 1):
        if not table.ended:
            return redirect(url_for("table.page", id=evening.id), 303)
    return redirect(url_for("home.index"), 303)
