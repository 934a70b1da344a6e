"""Every failure as a sentence: a page for people, JSON for the table's script."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from companion.game.refusal import Refused
from companion.store import archive, database
from companion.web import access, context, uploads
from companion.words import hosting
from companion.words.problem import Problem

_TITLES = {403: "Not for this device", 404: "Nothing here", 500: "Something went wrong", 503: "Nothing was saved"}


def register(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(access.Unpaired, lambda error: _answer(403, hosting.not_paired(), unpaired=True))
    app.register_error_handler(Refused, lambda refusal: _answer(400, refusal.message))
    app.register_error_handler(Problem, lambda problem: _answer(400, problem.message))
    for fault in database.Fault:
        app.register_error_handler(fault, _storage_fault)


def _storage_fault(error: Exception) -> ResponseReturnValue:
    context.close_db(error)
    return _answer(503, database.explain_fault(error))


def _http(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, CSRFError):
        return _answer(400, "This page is out of date, so nothing was changed. Go back, reload it and try again.", True)
    code = error.code or 500
    if code == 413:
        return _answer(
            code, archive.TOO_LARGE if request.endpoint == "evenings.import_" else uploads.limit().too_large()
        )
    if code == 404 and request.endpoint is None:
        return _answer(code, "There is no page at this address.")
    if code == 500:
        return _answer(code, "The app met a fault of its own. Everything entered before it is safe.")
    return _answer(code, error.description or error.name)


def _answer(code: int, message: str, stale_token: bool = False, unpaired: bool = False) -> ResponseReturnValue:
    if request.accept_mimetypes.best == "application/json":
        return jsonify(message=message, stale_token=stale_token, unpaired=unpaired), code
    return render_template("error.html", title=_TITLES.get(code, "That cannot be done"), message=message), code
