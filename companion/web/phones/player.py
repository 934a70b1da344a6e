"""All that a player's phone can do: pick a seat, set that seat's stake, skip a round, and move to the next evening."""

from flask import Blueprint, abort, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.game.refusal import Refused
from companion.store.database import writing
from companion.store.phones import claims, watch_links, wishes
from companion.web import access
from companion.web.context import db
from companion.web.forms import whole_number
from companion.web.phones.view import WatchScreen, open_watched, this_phone
from companion.words import language
from companion.words.host import devices
from companion.words.phones import watching
from companion.words.problem import Problem

blueprint = access.open_to_all(Blueprint("player", __name__, url_prefix="/watch/<token>"))
_NO_NUMBER = -1  # no limits allow it, and their refusal says what would do


@blueprint.post("/claim")
def claim(token: str) -> ResponseReturnValue:
    with writing(db()):
        evening = open_watched(token)
        if not this_phone():
            abort(400, devices.page_out_of_date())
        if "person" not in request.form:
            raise Problem(watching.pick_a_seat())
        device = devices.kind_of_device(request.user_agent.string)
        claims.take(evening, _number("person"), claims.Claim(this_phone(), device))
    return _answer(token)


@blueprint.post("/stake")
def stake(token: str) -> ResponseReturnValue:
    return _wish(token, _number("spot"), _number("stake"))


@blueprint.post("/skip")
def skip(token: str) -> ResponseReturnValue:
    return _wish(token, None, request.form.get("skip") != "no")


@blueprint.post("/follow")
def follow(token: str) -> ResponseReturnValue:
    with writing(db()):
        evening = open_watched(token)
        following = watch_links.follow(db(), evening)
        if following is None:
            abort(404, watching.link_is_dead())
        claims.carry_over(evening, following, this_phone())
    address = url_for("watch.page", token=following.watch_token)
    return jsonify(address=address) if access.wants_json() else redirect(address, 303)


def _wish(token: str, spot: int | None, value: int) -> ResponseReturnValue:
    # Checked under the lock, so that nothing slips in behind a release, a new link or the switch.
    with writing(db()):
        evening = open_watched(token)
        person, table = claims.seat_of(evening, this_phone()), evening.state().table
        language.use_terms(table.rules.words)
        if person is None or person != _number("person"):
            abort(403, watching.not_your_seat())
        if not claims.may_wish(db()):
            abort(403, watching.switched_off())
        try:
            wishes.add(evening, table, person, spot, value)
        except Refused as refused:
            raise Problem(watching.refusal(refused, table)) from refused
    return _answer(token)


def _number(field: str) -> int:
    try:
        return whole_number(request.form.get(field, "0"), field)
    except Problem:
        return _NO_NUMBER


def _answer(token: str) -> ResponseReturnValue:
    if access.wants_json():
        return jsonify(WatchScreen(open_watched(token)).as_json())
    return redirect(url_for("watch.page", token=token), 303)
