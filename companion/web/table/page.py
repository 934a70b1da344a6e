"""The table screen."""

import re
from types import SimpleNamespace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from companion.evening import actions
from companion.evening.chips import counting
from companion.evening.controls import keypad, stakes
from companion.game import moves
from companion.store.phones import wishes
from companion.web.context import open_evening
from companion.web.table.screen import facts, on_this_device
from companion.web.table.seat_view import seat_view

blueprint = Blueprint("table", __name__, url_prefix="/evening/<id>")
# The table's templates build their taps from the real actions, and ask these modules what to offer.
_GAME = SimpleNamespace(do=actions, counting=counting, keypad=keypad, stakes=stakes, moves=moves)
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(game=_GAME, seat_view=seat_view))
_LINE_BREAK = re.compile(r">\s*\n\s*")


@blueprint.app_template_filter()
def tight(html: Markup) -> Markup:
    """Line breaks between tags would double the nodes that each tap has to compare."""
    return Markup(_LINE_BREAK.sub(">", html.strip()))


@blueprint.get("")
def page(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    state = wishes.overlay(log, log.state())
    screen = on_this_device(evening, state)
    return render_template("table/page.html", evening=evening, screen=screen, view=facts(screen, state.revision))
