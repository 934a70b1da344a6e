"""A group's page, with its table, plot, records and debts; and starting a group."""

from itertools import islice

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.groups import league
from companion.evening.groups.group import Group, distinct, name_key
from companion.evening.money import debts
from companion.evening.names import tidy
from companion.evening.table import Table
from companion.game.moves import WayOfEntry
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.store.evenings import catalogue
from companion.store.groups import records
from companion.web.context import db, open_evening
from companion.web.groups.founding import new_group
from companion.web.groups.lookup import asked_view, known_names, open_group, plots, tokens_of
from companion.words import refusals

blueprint = Blueprint("groups", __name__)
_MOST_LINES_PLOTTED = 10
_DEBTS_IN_BRIEF = 6
_DEBTS_ON_A_PAGE = 50
_LATEST_EVENINGS = 5


@blueprint.get("/group/<group>")
def page(group: str) -> ResponseReturnValue:
    found, past = open_group(group)
    view = asked_view(found, past, len(found.seasons))
    lines, owed = league.table(view.nights), list(islice(debts.unpaid(past), _DEBTS_IN_BRIEF + 1))
    keenest = sorted(lines, key=lambda line: (-line.evenings, line.name))[:_MOST_LINES_PLOTTED]
    tokens = tokens_of(found, past)
    return render_template(
        "groups/page.html",
        tokens=tokens,
        group=found,
        view=view,
        lines=lines,
        records=league.records(view.nights),
        plots=plots(view, [line.name for line in keenest], tokens),
        plotted=len(keenest),
        owed=owed[:_DEBTS_IN_BRIEF],
        more_owed=len(owed) > _DEBTS_IN_BRIEF,
        latest=past[:_LATEST_EVENINGS],
    )


@blueprint.get("/group/<group>/debts")
def unpaid(group: str) -> ResponseReturnValue:
    found, past = open_group(group)
    owed, start = list(debts.unpaid(past)), max(0, request.args.get("from", 0, type=int))
    end = start + _DEBTS_ON_A_PAGE
    return render_template(
        "groups/debts.html",
        group=found,
        tokens=tokens_of(found, past),
        owed=owed[start:end],
        older=end if owed[end:] else None,
    )


@blueprint.route("/groups/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """The people that are ticked at first, and the rules, are those of the evening `like`, or else of the latest."""
    like, refusal = request.args.get("like"), ""
    latest = (listed.table for listed in catalogue.newest_first(db(), 1))
    model = open_evening(like).state().table if like else next(latest, None)
    ticked = list(filter(name_key, model.names.values())) if model else []
    if request.method == "POST":
        ticked = request.form.getlist("member")
        try:
            group = _read_group(model, [*ticked, *filter(tidy, request.form.get("others", "").splitlines())])
            records.create(db(), group, with_past="past" in request.form)
            return redirect(url_for(".page", group=group.id), 303)
        except Refused as refused:
            refusal = refusals.say(refused)
    names = sorted(distinct([*ticked, *known_names()]), key=name_key)
    return render_template("groups/new.html", names=names, ticked=ticked, refusal=refusal), 400 if refusal else 200


def _read_group(model: Table | None, names: list[str]) -> Group:
    rules, entry = (model.rules, model.entry) if model else (Rules(), WayOfEntry.CARDS)
    return new_group(request.form["name"], rules, entry, names)
