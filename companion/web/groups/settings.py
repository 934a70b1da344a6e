"""A group's name, people, rules and seasons, and deleting it."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.groups.group import Group, add, checked_title, name_key, new_season
from companion.evening.groups.summary import Past
from companion.game.refusal import Refused
from companion.store.database import now
from companion.store.groups import records
from companion.web.context import db
from companion.web.forms import render_form
from companion.web.groups.lookup import find_group, open_group, tokens_of
from companion.web.setup.setup_form import in_brief, setup_query
from companion.words import refusals

blueprint = Blueprint("group_settings", __name__, url_prefix="/group/<group>")


@blueprint.route("/settings", methods=["GET", "POST"])
def page(group: str) -> ResponseReturnValue:
    (found, past), refusal = open_group(group), ""
    if request.method == "POST":
        try:
            records.change(db(), group, _edit)
            return redirect(url_for("groups.page" if request.form["do"] == "season" else ".page", group=group), 303)
        except Refused as refused:
            refusal = refusals.say(refused)
    return render_form(
        "groups/settings.html",
        refusal,
        group=found,
        tokens=tokens_of(found, past),
        members=sorted(found.members, key=lambda member: (member.retired, name_key(member.name))),
        game=in_brief(found.rules, found.entry),
        rules_query=setup_query(found.rules, (), found.entry),
        joinable=len(records.joinable(db(), found)),
    )


@blueprint.post("/bring-in")
def bring_in(group: str) -> ResponseReturnValue:
    records.bring_in(db(), open_group(group).group)
    return redirect(url_for("groups.page", group=group, season="all"), 303)


@blueprint.post("/delete")
def delete(group: str) -> ResponseReturnValue:
    records.delete(db(), find_group(group).id)
    return redirect(url_for("past_evenings.page"), 303)


def _edit(group: Group, _evenings: list[Past]) -> Group:
    form = request.form
    # A form about seasons says how many it was shown, so that it counts once however often it is sent.
    is_current = form.get("seasons", type=int) == len(group.seasons)
    match form["do"]:
        case "rename":
            return replace(group, name=checked_title(form["name"], "name"))
        case "add":
            return add(group, form["name"])
        case "season":
            return new_season(group, form["name"], now()) if is_current else group
        case "unseason":
            return replace(group, seasons=group.seasons[:-1] or group.seasons) if is_current else group
    abort(400)
