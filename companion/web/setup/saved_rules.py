"""Keeping the rules of the set-up form, under a name or as a group's. That form comes along as the field `setup`."""

from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.groups.group import checked_title
from companion.game.refusal import Refused
from companion.store.groups import records, saved_rules
from companion.store.groups.saved_rules import SavedRules
from companion.web.context import db
from companion.web.groups.lookup import find_group
from companion.web.setup.setup_form import SetupForm, setup_query
from companion.web.setup.view import render
from companion.words import refusals

blueprint = Blueprint("saved_rules", __name__)


@blueprint.post("/saved-rules")
def save() -> ResponseReturnValue:
    form, typed = SetupForm(_setup()), request.form["rules_name"]
    try:
        name = checked_title(typed, "rules_name")
    except Refused as refusal:
        form.errors["rules_name"] = refusals.say(refusal)
    if form.has_errors:
        return render(form, _setup() | {"rules_name": typed}), 400
    saved_rules.save(db(), SavedRules(name, form.rules, form.entry))
    return _back(_setup())


@blueprint.post("/saved-rules/use")
def use() -> ResponseReturnValue:
    given = _setup()
    if saved := saved_rules.listed(db()).get(saved_rules.named(db(), request.form["saved"]) or 0):
        people = {key: text for key, text in given.items() if key.startswith("player_") or key in ("group", "debts")}
        given = setup_query(saved.rules, (), saved.entry) | people
    return _back(given)


@blueprint.post("/saved-rules/forget")
def forget() -> ResponseReturnValue:
    saved_rules.forget(db(), request.form["saved"])
    return _back(_setup())


@blueprint.post("/group/<group>/rules")
def for_group(group: str) -> ResponseReturnValue:
    form = SetupForm(_setup())
    if form.has_errors:
        return render(form, _setup()), 400
    records.change(db(), find_group(group).id, lambda found, _: replace(found, rules=form.rules, entry=form.entry))
    return _back(_setup()) if form.names else redirect(url_for("group_settings.page", group=group), 303)


def _setup() -> dict[str, str]:
    return dict(parse_qsl(request.form["setup"]))


def _back(given: dict[str, Any]) -> ResponseReturnValue:
    given.pop("rules_name", None)
    return redirect(f"{url_for('home.index')}?{urlencode(given)}", 303)
