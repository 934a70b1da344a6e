"""Changing the rules from the next round."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.game.presets import spell_rules
from companion.game.refusal import Refused
from companion.web.context import open_evening
from companion.web.forms import RulesForm, submit
from companion.words import refusals

blueprint = Blueprint("house_rules", __name__)


@blueprint.route("/evening/<id>/rules", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    table = log.state().table
    form, refusal = RulesForm(data=spell_rules(table.rules)), ""
    del form.scoring
    if form.is_submitted() and (rules := form.read_rules(table.rules)):
        try:
            if rules != table.rules:
                submit(log, do.ChangeRules(spell_rules(rules)))
            return redirect(url_for("table.page", id=id), 303)
        except Refused as refused:
            refusal = refusals.say(refused, table)
    page = render_template("house_rules.html", evening=evening, table=table, form=form, refusal=refusal)
    return page, 400 if form.is_submitted() else 200
