"""The read-only view for phones and a television. Its address is the only key, and it has no route that writes."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.evening.standings import standings
from companion.store import evenings
from companion.store.log import Log, State
from companion.web.context import db
from companion.web.pages.sheets import render_chart
from companion.web.polling import when_changed
from companion.web.screen import Screen

blueprint = Blueprint("watch", __name__, url_prefix="/watch/<token>")


@blueprint.get("")
def page(token: str) -> ResponseReturnValue:
    log = _log(token)
    return _render("watch/page.html", token, log, log.state())


@blueprint.get("/view")
def view(token: str) -> ResponseReturnValue:
    log = _log(token)
    return when_changed(
        log, lambda state: {"revision": state.revision, "html": _render("watch/live.html", token, log, state)}
    )


@blueprint.get("/chart")
def chart(token: str) -> ResponseReturnValue:
    return render_chart(_log(token).state().table.rules_in_force, links=False)


def _log(token: str) -> Log:
    evening = evenings.find_watched(db(), token)
    if evening is None:
        abort(404, "This evening is no longer on show. Scan the code on the table again.")
    return Log(db(), evening.id)


def _render(template: str, token: str, log: Log, state: State) -> str:
    table, me = state.table, request.args.get("me", type=int)
    return render_template(
        template,
        token=token,
        revision=state.revision,
        scene=Screen(table, state.orders),
        standings=standings(table),
        me=me,
        record=None,
    )
