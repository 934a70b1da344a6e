"""Draws the home page, with the set-up form as it stands."""

from collections.abc import Mapping

from flask import render_template, request

from companion.evening.money import debts
from companion.store.caches import summaries
from companion.store.groups import records, saved_rules
from companion.web.context import db
from companion.web.setup import returning
from companion.web.setup.setup_form import (
    GAMES,
    MONEY_VALUES,
    SetupForm,
    game_values,
    group_query,
    in_brief,
    setup_query,
)


def render(form: SetupForm, given: Mapping[str, str]) -> str:
    groups, group = records.listed(db()), records.find(db(), given.get("group", ""))
    # Someone who comes with a form filled in has chosen already.
    shows_tables = not group and ("drawn" in request.args or not form.names)
    return render_template(
        "setup/home.html",
        form=form,
        games=GAMES,
        game_values=game_values,
        money_values=MONEY_VALUES,
        carried=setup_query(form.rules, form.names, form.entry if "entry" in form.own else "") | group_query(given),
        tables=returning.tables(db(), groups) if shows_tables else [],
        given=given,
        groups=groups,
        group=group,
        group_game=group and in_brief(group.rules, group.entry),
        group_has_debts=group and any(debt.can_move for debt in debts.unpaid(summaries.newest_first(db(), group.id))),
        saved=saved_rules.listed(db()).values(),
    )
