"""A group's next evening: tick who came, seat them, Start."""

from itertools import islice
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.groups.group import Group, distinct
from companion.evening.groups.summary import Past, unit_of
from companion.evening.money import debts
from companion.evening.money.nets import decimals_for
from companion.evening.names import LONGEST_NAME, tidy
from companion.evening.play.seating import MOST_AT_THE_TABLE
from companion.evening.records import Unit
from companion.game.refusal import Refused
from companion.store.evenings import starting
from companion.web.context import db
from companion.web.forms import render_form
from companion.web.groups.lookup import open_group
from companion.web.setup.setup_form import in_brief, setup_query
from companion.words import refusals

blueprint = Blueprint("next_evening", __name__)


@blueprint.route("/group/<group>/next", methods=["GET", "POST"])
def page(group: str) -> ResponseReturnValue:
    (found, past), refusal = open_group(group), ""
    # The address holds the form as it stood, once anything on it has been changed.
    is_filled_in = request.method == "POST" or "typing" in request.args
    seated = _as_sent(found) if is_filled_in else _as_last_time(found, past)
    if request.method == "POST":
        try:
            return _go_on(found, seated)
        except Refused as refused:
            refusal = refusals.say(refused)
    unit = Unit(unit_of(found.rules), decimals_for(found.rules))
    owed = list(islice(debts.movable(past, unit), debts.MOST_IN_AN_EVENING + 1))
    return render_form(
        "groups/next.html",
        refusal,
        group=found,
        names=distinct([*(member.name for member in found.regulars), *seated]),
        seated=seated,
        with_debts=not is_filled_in or "debts" in request.values,
        owed=owed[: debts.MOST_IN_AN_EVENING],
        more_owed=len(owed) > debts.MOST_IN_AN_EVENING,
        most_debts=debts.MOST_IN_AN_EVENING,
        still_open=next((each for each in past[:1] if not each.summary.ended), None),
        game=in_brief(found.rules, found.entry),
        most_people=MOST_AT_THE_TABLE,
        longest_name=LONGEST_NAME,
    )


def _as_last_time(group: Group, past: list[Past]) -> list[str]:
    regulars = [member.name for member in group.regulars]
    last = distinct(map(group.called, past[0].summary.seated)) if past else regulars
    return [name for name in last if name in regulars][:MOST_AT_THE_TABLE]


def _as_sent(group: Group) -> list[str]:
    """`came` says who, and `seat` in which order. A name that was typed and never added comes last."""
    came = [*request.values.getlist("came"), request.form.get("newcomer", "")]
    in_order = [*(name for name in request.form.getlist("seat") if name in came), *came]
    return distinct(group.called(tidy(name)) for name in in_order if tidy(name))


def _go_on(group: Group, seated: list[str]) -> ResponseReturnValue:
    with_debts = "debts" in request.form
    if "other_rules" in request.form:
        query: dict[str, Any] = {"group": group.id, "debts": "on" if with_debts else None}
        query |= setup_query(group.rules, seated, group.entry)
        return redirect(url_for("home.index", **query), 303)
    opening = do.Open(tuple(seated), group.rules, group.entry)
    id = starting.start_once(db(), opening, request.form.get("tap", ""), group, with_debts)
    return redirect(url_for("table.page", id=id), 303)
