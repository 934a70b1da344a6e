"""The practice round. The page alone remembers how far it has got, so nothing reaches the records."""

from typing import Any
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, abort, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.demo.practice import Practice
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.store.taps import codec
from companion.web.context import open_evening
from companion.web.setup.setup_form import SetupForm, setup_query
from companion.web.table.screen import Screen
from companion.words import language
from companion.words.table import practice as practice_words
from companion.words.table import taps

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def from_set_up() -> ResponseReturnValue:
    """The query is the set-up form as it stood, and goes back with them."""
    form = SetupForm(request.args)
    back = f"{url_for('home.index')}?{urlencode(request.args)}".rstrip("?")
    return _page(form.rules, form.entry, back=back, at_a_table=False)


@blueprint.get("/evening/<id>/practice")
def from_the_table(id: str) -> ResponseReturnValue:
    table = open_evening(id).state().table
    return _page(table.rules, table.entry, back=url_for("table.page", id=id), at_a_table=True)


@blueprint.get("/practice/step")
def answer() -> ResponseReturnValue:
    """What `tap` makes of step `number`. With no tap, something was touched that would have opened a panel."""
    form = SetupForm(request.args)
    practice = Practice(form.rules, form.entry, practice_words.names())
    number = min(max(0, request.args.get("number", 0, type=int)), len(practice.steps) - 1)
    try:
        tap = codec.decode(request.args["tap"], do.Tap) if "tap" in request.args else None
    except (msgspec.DecodeError, RecursionError) as error:
        abort(400, taps.unreadable(error))
    is_right = tap is not None and practice.moves_on(number, tap)
    shown = _shown(practice, number + is_right, after_a_wrong_key=not is_right)
    return jsonify(html=render_template("table/practice/live.html", **shown))


def _page(rules: Rules, entry: WayOfEntry, back: str, at_a_table: bool) -> str:
    practice = Practice(rules, entry, practice_words.names())
    return render_template("table/practice/page.html", back=back, at_a_table=at_a_table, **_shown(practice, 0))


def _shown(practice: Practice, number: int, after_a_wrong_key: bool = False) -> dict[str, Any]:
    language.use_terms(practice.rules.words)
    step, screen = practice.steps[number], Screen(*practice.table_at(number))
    return {
        "screen": screen,
        "game": setup_query(practice.rules, entry=practice.entry),
        "number": number,
        "last": len(practice.steps) - 1,
        "wanted": step.tap,
        "lesson": practice_words.lesson(step, screen.table),
        "instruction": practice_words.instruction(step, screen.table, after_a_wrong_key),
    }
