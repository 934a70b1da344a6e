"""Every failure as a sentence: a page for people, JSON for the table's script."""

from flask import Flask, Response, jsonify, make_response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from companion.game.refusal import Refused
from companion.odds.worker import Busy
from companion.store import database, housekeeping
from companion.web import access, context, uploads
from companion.words import refusals
from companion.words.host import devices, storage
from companion.words.problem import Problem
from companion.words.setup import verdict


def register(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(access.Unpaired, lambda error: _answer(403, devices.not_paired(), unpaired=True))
    app.register_error_handler(Refused, lambda refusal: _answer(400, refusals.say(refusal)))
    app.register_error_handler(Problem, lambda problem: _answer(400, problem.message))
    app.register_error_handler(Busy, _busy)
    for fault in database.Fault:
        app.register_error_handler(fault, _storage_fault)


def _busy(error: Busy) -> Response:
    response = make_response(_answer(503, verdict.busy(), title=devices.one_moment()))
    response.headers["Retry-After"] = "1"
    if request.method == "GET":
        response.headers["Refresh"] = "2"
    return response


def _storage_fault(error: Exception) -> ResponseReturnValue:
    context.close_db(error)
    lost = isinstance(error, database.Missing) or database.is_damage(error)
    return _answer(503, database.explain_fault(error), offer_backups=lost)


def _http(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, CSRFError):
        return _answer(400, devices.page_out_of_date(), stale_token=True)
    code = error.code or 500
    if code == 413:
        return _answer(code, uploads.limit().too_large())
    # Werkzeug's own descriptions are for programmers, and only in English.
    ours = vars(error).get("description") if code != 500 else None
    return _answer(code, ours or devices.error_in_general(code), offer_backups=context.settings().loss is not None)


def _answer(
    code: int,
    message: str,
    stale_token: bool = False,
    unpaired: bool = False,
    offer_backups: bool = False,
    title: str = "",
) -> ResponseReturnValue:
    if access.wants_json():
        return jsonify(message=message, stale_token=stale_token, unpaired=unpaired), code
    title = title or devices.error_title(code)
    return render_template("error.html", title=title, message=message, unpaired=unpaired, backups=offer_backups), code


def backup_fault() -> str:
    """Why the last backup failed, for the devices that keep score."""
    error = context.settings().housekeeper.backup_fault
    return storage.backup_failed(housekeeping.explain(error)) if error and access.was_admitted() else ""
