"""The next evening of a group, or of an earlier evening's people: tick who came, seat them, Start."""

from itertools import islice
from typing import Any, NamedTuple

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.chips import starting_pile
from companion.evening.groups.group import LONGEST_TITLE, Group, distinct, name_key
from companion.evening.groups.summary import Past, unit_of
from companion.evening.money import debts
from companion.evening.money.nets import decimals_for
from companion.evening.names import LONGEST_NAME, tidy
from companion.evening.play.seating import MOST_AT_THE_TABLE, open_table
from companion.evening.records import Unit
from companion.game.moves import WayOfEntry
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.store.evenings import starting
from companion.store.groups import records
from companion.web.context import db, open_evening
from companion.web.forms import render_form
from companion.web.groups.founding import new_group
from companion.web.groups.lookup import open_group
from companion.web.setup.setup_form import in_brief, setup_query
from companion.words import refusals
from companion.words.setup import pile

blueprint = Blueprint("next_evening", __name__)


class _Proposal(NamedTuple):
    """What the page starts from."""

    rules: Rules
    entry: WayOfEntry
    names: list[str]  # all who may come
    seated: list[str]
    still_open: str | None  # the id of their last evening, unless it has ended
    group: Group | None
    past: list[Past]  # the group's evenings


@blueprint.route("/group/<group>/next", methods=["GET", "POST"])
def page(group: str) -> ResponseReturnValue:
    found, past = open_group(group)
    regulars = [member.name for member in found.regulars]
    last = distinct(map(found.called, past[0].summary.seated)) if past else regulars
    seated = [name for name in last if name in regulars]
    still_open = next((each.id for each in past[:1] if not each.summary.ended), None)
    return _answer(_Proposal(found.rules, found.entry, regulars, seated, still_open, found, past))


@blueprint.route("/evening/<id>/again", methods=["GET", "POST"])
def after(id: str) -> ResponseReturnValue:
    """Starts from this evening's people and rules. The sample's people are nobody's friends, and stay behind."""
    evening = open_evening(id)
    table = evening.state().table
    if evening.sample:
        query: dict[str, Any] = setup_query(table.rules, (), table.entry)
        return redirect(url_for("home.index", **query), 303)
    names = [person.name for person in table.people if name_key(person.name)]
    seated = [person.name for person in table.seated if person.name in names] if len(table.seated) > 1 else names
    proposal = _Proposal(table.rules, table.entry, names, seated, None if table.ended else id, None, [])
    if stored := records.of_evening(db(), id):
        group, past = records.opened(db(), stored)
        names, seated = [member.name for member in group.regulars], distinct(map(group.called, seated))
        proposal = proposal._replace(names=names, seated=seated, group=group, past=past)
    return _answer(proposal)


def _answer(proposal: _Proposal) -> ResponseReturnValue:
    rules, refusal = proposal.rules, ""
    # The address holds the form as it stood, once anything on it has been changed.
    is_filled_in = request.method == "POST" or "typing" in request.args
    seated = _as_sent(proposal.group) if is_filled_in else proposal.seated[:MOST_AT_THE_TABLE]
    if request.method == "POST":
        try:
            return _go_on(proposal, seated)
        except Refused as refused:
            refusal = refusals.say(refused)
    unit = Unit(unit_of(rules), decimals_for(rules))
    owed = list(islice(debts.movable(proposal.past, unit), debts.MOST_IN_AN_EVENING + 1))
    too_many = (people for people in range(2, MOST_AT_THE_TABLE + 1) if starting_pile.is_short(rules, people))
    return render_form(
        "groups/next.html",
        refusal,
        group=proposal.group,
        names=distinct([*proposal.names, *seated]),
        seated=seated,
        with_debts=not is_filled_in or "debts" in request.values,
        owed=owed[: debts.MOST_IN_AN_EVENING],
        more_owed=len(owed) > debts.MOST_IN_AN_EVENING,
        most_debts=debts.MOST_IN_AN_EVENING,
        still_open=proposal.still_open,
        game=in_brief(rules, proposal.entry),
        short_piles={people: pile.verdict(rules, people) for people in too_many if rules.for_money},
        most_people=MOST_AT_THE_TABLE,
        longest_name=LONGEST_NAME,
        longest_title=LONGEST_TITLE,
    )


def _as_sent(group: Group | None) -> list[str]:
    """`came` says who, and `seat` in which order. A name that was typed and never added comes last."""
    came = [*request.values.getlist("came"), request.form.get("newcomer", "")]
    in_order = filter(None, map(tidy, [*(name for name in request.form.getlist("seat") if name in came), *came]))
    return distinct(map(group.called, in_order) if group else in_order)


def _go_on(proposal: _Proposal, seated: list[str]) -> ResponseReturnValue:
    opening, with_debts = do.Open(tuple(seated), proposal.rules, proposal.entry), "debts" in request.form
    group = proposal.group or _founded(proposal, opening)
    if "other_rules" in request.form:
        query: dict[str, Any] = {"group": group.id if group else None, "debts": "on" if with_debts else None}
        query |= setup_query(proposal.rules, seated, proposal.entry)
        return redirect(url_for("home.index", **query), 303)
    id = starting.start_once(db(), opening, request.form.get("tap", ""), group, with_debts)
    return redirect(url_for("table.page", id=id), 303)


def _founded(proposal: _Proposal, opening: do.Open) -> Group | None:
    """Makes a group of these people, with their earlier evenings, if they gave it a name."""
    if not tidy(name := request.form.get("group_name", "")):
        return None
    open_table(opening)  # an evening that is refused leaves no group behind
    group = new_group(name, opening.rules, opening.entry, [*opening.names, *proposal.names])
    records.create(db(), group, with_past=True)
    return group
