"""The practice round. The page alone remembers how far it has got, so nothing reaches the records."""

from typing import Any
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, abort, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.demo import practice
from companion.store.taps import codec
from companion.web.table.screen import Screen
from companion.words.table import practice as practice_words
from companion.words.table import taps

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def from_set_up() -> ResponseReturnValue:
    """The query is the set-up form as it stood, and goes back with them."""
    back = f"{url_for('home.index')}?{urlencode(request.args)}".rstrip("?")
    return render_template("table/practice/page.html", back=back, at_a_table=False, **_shown(0))


@blueprint.get("/evening/<id>/practice")
def from_the_table(id: str) -> ResponseReturnValue:
    return render_template("table/practice/page.html", back=url_for("table.page", id=id), at_a_table=True, **_shown(0))


@blueprint.get("/practice/step")
def answer() -> ResponseReturnValue:
    """What `tap` makes of step `number`. With no tap, something was touched that would have opened a panel."""
    number = min(max(0, request.args.get("number", 0, type=int)), len(practice.STEPS) - 1)
    try:
        tap = codec.decode(request.args["tap"], do.Tap) if "tap" in request.args else None
    except (msgspec.DecodeError, RecursionError) as error:
        abort(400, taps.unreadable(error))
    is_right = tap is not None and practice.moves_on(number, practice.table_at(number, practice_words.names())[0], tap)
    shown = _shown(number + is_right, after_a_wrong_key=not is_right)
    return jsonify(html=render_template("table/practice/live.html", **shown))


def _shown(number: int, after_a_wrong_key: bool = False) -> dict[str, Any]:
    step, screen = practice.STEPS[number], Screen(*practice.table_at(number, practice_words.names()))
    return {
        "screen": screen,
        "number": number,
        "last": len(practice.STEPS) - 1,
        "wanted": step.tap,
        "lesson": practice_words.lesson(step, screen.table),
        "instruction": practice_words.instruction(step, screen.table, after_a_wrong_key),
    }
