"""The home page: set up an evening, or look at the sample."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.groups.group import Group, check_seating
from companion.evening.play.seating import usual_entry
from companion.game.refusal import Refused
from companion.store.evenings import catalogue, starting
from companion.store.groups import records
from companion.web.context import db
from companion.web.groups.lookup import NO_GROUP, find_group
from companion.web.setup.setup_form import SetupForm, group_query, names_a_game, rules_query
from companion.web.setup.view import render
from companion.words import refusals

blueprint = Blueprint("home", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    sent = request.method == "POST"
    given = request.form if sent else _with_last_entry(request.args)
    form = SetupForm(given)
    if sent and (opening := form.read_opening()):
        group = _chosen_group(opening.names)
        try:
            if group and given.get("group"):
                check_seating(group, opening.names)
            return _start(opening, group)
        except Refused as refusal:
            form.errors["names"] = refusals.say(refusal)
    return render(form, given), 400 if sent else 200


@blueprint.post("/sample")
def sample() -> ResponseReturnValue:
    return redirect(url_for("table.page", id=starting.start_sample(db())), 303)


@blueprint.get("/set-up/sheets")
def to_sheets() -> ResponseReturnValue:
    """From the form as it stands to its sheets, or back to what is wrong with it."""
    form = SetupForm(request.args)
    if form.has_errors:
        return redirect(f"{url_for('home.index')}?{urlencode(request.args)}", 303)
    entry = {"entry": form.entry.value} if "entry" in form.own else {}
    query: dict[str, Any] = rules_query(form.rules) | entry | group_query(request.args)
    return redirect(url_for("sheets.everything", **query, name=form.names), 303)


def _with_last_entry(given: Mapping[str, str]) -> Mapping[str, str]:
    """Adds the way of entry that the last evening chose. A link to a game means the same on every computer."""
    for _evening, table in [] if names_a_game(given) else catalogue.newest_first(db(), 1):
        if table.entry is not usual_entry(table.rules):
            return {**given, "entry": table.entry.value}
    return given


def _chosen_group(names: tuple[str, ...]) -> Group | None:
    chosen = request.form.get("group")
    if not chosen:
        return records.fitting(db(), names)
    return None if chosen == NO_GROUP else find_group(chosen)


def _start(opening: do.Open, group: Group | None) -> ResponseReturnValue:
    id = starting.start_once(db(), opening, request.form.get("tap", ""), group, with_debts="debts" in request.form)
    return redirect(url_for("table.page", id=id), 303)
