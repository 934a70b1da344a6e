"""What a form of rules asks as it is filled in: which rules apply, what the odds are, and what each rule is worth."""

from flask import Blueprint, jsonify, request
from flask.typing import ResponseReturnValue

from companion.game.rules import HOUSE_RULES, Rules
from companion.odds import questions, worker
from companion.web.setup.setup_form import SetupForm, differences
from companion.words import language
from companion.words.setup import pile, verdict

blueprint = Blueprint("rule_checks", __name__)


@blueprint.get("/rules-in-force")
def in_force() -> ResponseReturnValue:
    form = SetupForm(request.args)
    return jsonify(
        idle=form.rules_form.idle,
        entries=form.entries(),
        changes=form.changes(),
        chips=form.rules.for_chips,
        wording=form.rules_form.wording(),
        pile=form.suggested_pile,
        pile_verdict=pile.verdict(form.rules, form.people),
        pile_offer=pile.offer(form.rules, form.people),
        unusual=any(HOUSE_RULES[key].affects_odds and key != "scoring" for key in differences(form.rules, "family")),
    )


@blueprint.get("/edge")
def edge() -> ResponseReturnValue:
    """The warning can take much longer than the edge, which goes out meanwhile."""
    rules, people = _asked()
    known: dict[str, object] = {}
    try:
        with worker.time_limit():
            share = questions.edge_of(rules, people)
            known |= {"sentence": verdict.edge_sentence(rules, share), "notes": verdict.notes(rules, share)}
            return jsonify(known | {"warning": verdict.verdict(rules, people).warning})
    except worker.Busy:
        return _not_yet(known)


@blueprint.get("/rule-worths")
def worths() -> ResponseReturnValue:
    try:
        with worker.time_limit():
            found = verdict.rule_worths(*_asked())
    except worker.Busy:
        return _not_yet({})
    return jsonify(worths=[{"key": each.key, "rule": each.rule, "sentence": each.sentence} for each in found])


def _asked() -> tuple[Rules, int]:
    rules = SetupForm(request.args).rules
    language.use_terms(rules.words)
    return rules, request.args.get("people", 2, type=int)


def _not_yet(known: dict[str, object]) -> ResponseReturnValue:
    return jsonify(known | {"message": verdict.busy()}), 503, {"Retry-After": "1"}
