"""The home page: set up an evening, carry one on, or look at the sample."""

from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.groups.group import Group, check_seating
from companion.evening.play.seating import MOST_AT_THE_TABLE
from companion.evening.table import Table
from companion.game.refusal import Refused
from companion.store.evenings import starting
from companion.store.groups import records
from companion.web.context import db, open_evening
from companion.web.groups.lookup import NO_GROUP, find_group
from companion.web.setup.setup_form import SetupForm, group_query, rules_query, setup_query
from companion.web.setup.view import render
from companion.words import refusals

blueprint = Blueprint("home", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    sent = request.method == "POST"
    given = request.form if sent else request.args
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


@blueprint.post("/evening/<id>/again")
def same_again(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    if evening.sample:
        return edit_again(id)
    table, group = evening.state().table, records.of_evening(db(), id)
    return _start(do.Open(_who_stayed(table), table.rules, table.entry), group)


@blueprint.get("/evening/<id>/again")
def edit_again(id: str) -> ResponseReturnValue:
    """The set-up form as that evening would fill it. The sample's people are nobody's friends, and stay behind."""
    evening = open_evening(id)
    table = evening.state().table
    query: dict[str, Any] = setup_query(table.rules, () if evening.sample else _who_stayed(table), table.entry)
    group = records.of_evening(db(), id)
    return redirect(url_for(".index", **query, group=group.id if group else None), 303)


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


def _who_stayed(table: Table) -> tuple[str, ...]:
    people = table.seated if len(table.seated) > 1 else table.people[:MOST_AT_THE_TABLE]
    return tuple(person.name for person in people)


def _chosen_group(names: tuple[str, ...]) -> Group | None:
    chosen = request.form.get("group")
    if not chosen:
        return records.fitting(db(), names)
    return None if chosen == NO_GROUP else find_group(chosen)


def _start(opening: do.Open, group: Group | None) -> ResponseReturnValue:
    id = starting.start_once(db(), opening, request.form.get("tap", ""), group, with_debts="debts" in request.form)
    return redirect(url_for("table.page", id=id), 303)
