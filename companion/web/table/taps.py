"""The addresses that the table's script talks to."""

import zlib

import msgspec
from flask import Blueprint, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from companion.game.refusal import Fault, Refused
from companion.store.evenings.evening import Evening
from companion.store.phones import wishes
from companion.store.taps import batches, codec
from companion.web import access
from companion.web.context import open_evening, settings
from companion.web.table import screen
from companion.words import language, refusals
from companion.words.table import actions
from companion.words.table import taps as taps_words

blueprint = Blueprint("taps", __name__, url_prefix="/evening/<id>")


def _roles(id: str) -> dict[str, str]:
    """The asking device's id, and who keeps the score if it does not."""
    device = access.device().id
    settings().scorekeepers.hear(id, device)
    rival = settings().scorekeepers.rival(id, device)
    return {"device": device, "rival": taps_words.rival(rival.name, rival.took_over_from == device) if rival else ""}


def _stamp(evening: Evening, roles: dict[str, str]) -> str:
    """A digest of all that the table shows and that can change with no new revision."""
    return f"{zlib.crc32(repr((roles, language.code())).encode()):x}{wishes.stamp(evening)}"


@blueprint.get("/view")
def view(id: str) -> ResponseReturnValue:
    """The table, unless its version is the asker's ETag. `after` is the revision on the asker's screen."""
    evening, roles = open_evening(id), _roles(id)
    stamp = _stamp(evening, roles)
    if request.if_none_match.contains(f"{evening.revision()}-{stamp}"):
        return Response(status=304)
    state = evening.shown()
    after, version = request.args.get("after", state.revision, type=int), f"{state.revision}-{stamp}"
    undone = evening.undone_since(after) if 0 < after < state.revision else []
    news = taps_words.undone_elsewhere(state.table.rules, undone) if undone else ""
    shown = screen.view(evening, state) | roles | {"token": generate_csrf(), "news": news, "version": version}
    return jsonify(shown), {"ETag": f'"{version}"'}


@blueprint.post("/taps")
def receive(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    try:
        batch = codec.decode(request.get_data(), batches.Batch)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        abort(400, taps_words.unreadable(error))
    sender = None
    if any(queued.device for queued in batch.taps):
        sender = batches.Sender(*access.device(), settings().scorekeepers, can_be_revoked=not access.is_host())
    return _reply(evening, batches.receive(evening, batch, sender))


@blueprint.post("/take-over")
def take_over(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    settings().scorekeepers.appoint(id, *access.device())
    return _reply(evening, batches.Answer(evening.state(), took_over=True))


def _news(answer: batches.Answer) -> str:
    if answer.meaningless_keys:
        return taps_words.meaningless(answer.meaningless_keys)
    if answer.settled_nothing:
        return refusals.say(Refused(Fault.NOTHING_SAID))
    return taps_words.took_over() if answer.took_over else answer.undone


def _reply(evening: Evening, answer: batches.Answer) -> Response:
    halt, roles = answer.halted, _roles(evening.id)
    # Read before the wishes themselves, so that one made in between is fetched by the next poll.
    version = f"{answer.state.revision}-{_stamp(evening, roles)}"
    state = evening.shown(answer.state)
    about_the_taps = {
        "version": version,
        "halted": {"tap": halt.tap, "why": halt.why.value} if halt else None,
        "refusal": answer.refusal,
        "offers": [{"label": actions.offer(state.table, each), "tap": codec.encode(each)} for each in answer.offers],
        "news": _news(answer),
    }
    return jsonify(screen.view(evening, state) | roles | about_the_taps)
