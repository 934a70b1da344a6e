"""Changing the rules from the next round."""

from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.table import Table
from companion.game.presets import spell_rules
from companion.game.refusal import Refused
from companion.game.rules import HOUSE_RULES
from companion.store.evenings.evening import Evening
from companion.web.context import open_evening
from companion.web.forms import submit
from companion.web.setup.rules_form import RulesForm, rule_texts
from companion.web.setup.setup_form import MONEY_VALUES
from companion.words import refusals

blueprint = Blueprint("house_rules", __name__)


@blueprint.route("/evening/<id>/rules", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    evening = open_evening(id)
    table = evening.state().table
    now = RulesForm(table.rules, {}).texts
    # What the form showed when it was drawn tells a change by its user from one made elsewhere since.
    shown = now | dict(parse_qsl(request.form.get("shown", "")))
    typed = rule_texts(request.form)
    changed = {key: text for key, text in typed.items() if text != shown[key]}
    form, refusal = RulesForm(table.rules, changed, _fixed(table)), ""
    if request.method == "POST" and not form.errors:
        refusal = _change(evening, table, form)
        if not refusal and not form.errors:
            return redirect(url_for("table.page", id=id), 303)
    page = render_template(
        "setup/house_rules.html",
        evening=evening,
        table=table,
        form=form,
        shown=urlencode(now),
        refusal=refusal or " ".join(error for key, error in form.errors.items() if key in form.fixed),
        usual_buy_in=MONEY_VALUES["buy_in"],
    )
    return page, 400 if request.method == "POST" else 200


def _fixed(table: Table) -> tuple[str, ...]:
    scoring = ("scoring",) if table.rules.for_stars else ("scoring", "stars")
    return (*scoring, "starting_chips") if table.number > 1 or table.round else scoring


def _change(evening: Evening, table: Table, form: RulesForm) -> str:
    """Gives a refusal that belongs to no field; any other is put beside its field."""
    new = spell_rules(form.rules)
    changes = {key: new[key] for key in HOUSE_RULES if getattr(form.rules, key) != getattr(table.rules, key)}
    try:
        if changes:
            submit(evening, do.ChangeRules(changes))
    except Refused as refusal:
        if refusal.field in HOUSE_RULES:
            form.refuse(refusal)
        elif refusal.fault is not TableFault.SAME_RULES:
            return refusals.say(refusal, table)
    return ""
