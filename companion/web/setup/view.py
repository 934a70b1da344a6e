"""Draws the home page, with the set-up form as it stands."""

from collections.abc import Mapping

from flask import render_template, request

from companion.evening.money import debts
from companion.evening.play.seating import MOST_AT_THE_TABLE
from companion.game.moves import WayOfEntry
from companion.game.presets import PRESETS
from companion.store.caches import summaries
from companion.store.evenings import catalogue
from companion.store.groups import records, saved_rules
from companion.web.context import db
from companion.web.setup.setup_form import SetupForm, game_values, group_query, in_brief, setup_query


def render(form: SetupForm, given: Mapping[str, str]) -> str:
    recent, group = catalogue.newest_first(db(), 1), records.find(db(), given.get("group", ""))
    return render_template(
        "setup/home.html",
        form=form,
        games={preset: game_values(preset) for preset in PRESETS},
        ways=list(WayOfEntry),
        carried=setup_query(form.rules, form.names, form.entry if "entry" in form.own else "") | group_query(given),
        shows_shortcuts="drawn" in request.args or not (form.names or group),
        most_people=MOST_AT_THE_TABLE,
        latest=next(iter(recent), None),
        still_open=catalogue.still_open(db()),
        given=given,
        groups=records.listed(db()),
        group=group,
        group_game=group and in_brief(group.rules, group.entry),
        group_has_debts=group and any(debt.can_move for debt in debts.unpaid(summaries.newest_first(db(), group.id))),
        saved=saved_rules.listed(db()).values(),
    )
