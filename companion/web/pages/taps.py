"""The addresses that the table's script talks to."""

import msgspec
from flask import Blueprint, abort, jsonify, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from companion.store import codec, taps
from companion.web import screen
from companion.web.context import open_evening
from companion.web.polling import when_changed
from companion.words import actions

blueprint = Blueprint("taps", __name__, url_prefix="/evening/<id>")


@blueprint.get("/view")
def view(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    return when_changed(log, lambda state: screen.view(evening, state) | {"token": generate_csrf()})


@blueprint.post("/taps")
def receive(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    try:
        batch = codec.decode(request.get_data(), taps.Batch)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        abort(400, f"Those taps cannot be read: {error}.")
    answer = taps.receive(log, batch)
    table = answer.state.table
    return jsonify(
        screen.view(evening, answer.state)
        | {
            "refusal": answer.refusal,
            "offers": [{"label": actions.offer(table, each), "tap": codec.encode(each)} for each in answer.offers],
            "halted": answer.halted,
            "dropped": answer.dropped,
            "undone": answer.undone,
            "handedBack": [],
        }
    )
