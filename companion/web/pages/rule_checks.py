"""What a form of rules asks as it is filled in: which rules apply, and what the odds are."""

from dataclasses import replace

from flask import Blueprint, jsonify, request
from flask.typing import ResponseReturnValue

from companion.web.setup_form import SetupForm
from companion.words import language
from companion.words.verdict import verdict

blueprint = Blueprint("rule_checks", __name__)


@blueprint.get("/rules-in-force")
def in_force() -> ResponseReturnValue:
    form = SetupForm(request.args)
    return jsonify(
        idle=form.rules_form.idle, entries=form.entries(), changes=form.changes(), chips=form.rules.for_chips
    )


@blueprint.get("/edge")
def edge() -> ResponseReturnValue:
    rules = SetupForm(request.args).rules
    language.use_terms(rules.words)
    found = verdict(replace(rules, decks=rules.decks_for(request.args.get("people", 2, type=int))))
    return jsonify(sentence=found.sentence, warning=found.warning)
