"""The table screen, and the addresses that its script talks to."""

from collections.abc import Callable
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from companion.game.amounts import as_json_number
from companion.store import codec, taps
from companion.store.evenings import Evening
from companion.store.log import Log, State
from companion.web.context import open_evening
from companion.web.scene import Scene

blueprint = Blueprint("table", __name__, url_prefix="/evening/<id>")


@blueprint.get("")
def page(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    state = log.state()
    scene = Scene(state.table)
    return render_template("table/page.html", evening=evening, scene=scene, view=_controls(state, scene))


@blueprint.get("/state.json")
def state_json(id: str) -> ResponseReturnValue:
    revision, table = open_evening(id)[1].state()
    return jsonify(
        round=table.number,
        dealer=table.dealer.name,
        chips={person.name: as_json_number(person.chips) for person in table.people},
        house=as_json_number(table.house),
        ended=table.ended,
        revision=revision,
    )


@blueprint.get("/view")
def view(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    return when_changed(log, lambda state: _view(evening, state) | {"token": generate_csrf()})


@blueprint.post("/taps")
def receive_taps(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    try:
        batch = codec.decode(request.get_data(), taps.Batch)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        abort(400, f"Those taps cannot be read: {error}.")
    answer = taps.receive(log, batch)
    return jsonify(
        _view(evening, answer.state)
        | {
            "refusal": answer.refusal,
            "offers": [{"label": label, "tap": codec.encode(action)} for label, action in answer.ways_on],
            "halted": answer.halted,
            "dropped": answer.dropped,
            "undone": answer.undone,
            "handedBack": answer.handed_back,
        }
    )


def when_changed(log: Log, render: Callable[[State], dict[str, Any]]) -> Response:
    """Polling costs one indexed read until the revision, which is the ETag, moves."""
    if request.if_none_match.contains(str(log.revision())):
        return Response(status=304)
    state = log.state()
    response = jsonify(render(state))
    response.set_etag(str(state.revision))
    return response


def _view(evening: Evening, state: State) -> dict[str, Any]:
    scene = Scene(state.table)
    return _controls(state, scene) | {"html": render_template("table/live.html", evening=evening, scene=scene)}


def _controls(state: State, scene: Scene) -> dict[str, Any]:
    return {
        "revision": state.revision,
        "lit": scene.lit_keys,
        "enter": scene.enter_label,
        "byTotals": state.table.by_totals,
        "announcement": scene.announcement,
        "speech": scene.speech,
    }
