"""The home page: set up an evening, carry one on, or look at the sample."""

from dataclasses import replace

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening import actions as do
from companion.evening.seating import MOST_AT_THE_TABLE
from companion.evening.table import Presence
from companion.game.presets import PRESETS, parse_rules, spell_rules
from companion.game.rules import HOUSE_RULES, Rules
from companion.store import evenings
from companion.web.context import db, open_evening
from companion.web.forms import SetupForm
from companion.words.verdict import verdict

blueprint = Blueprint("home", __name__)
_RECENT = 3


@blueprint.route("/", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    form = SetupForm(data=spell_rules(Rules()))
    if form.is_submitted() and (opening := form.read_opening()):
        return _to_table(evenings.start(db(), opening))
    recent = evenings.newest_first(db(), _RECENT)
    page = render_template(
        "home.html",
        form=form,
        presets=PRESETS,
        spell_rules=spell_rules,
        most_people=MOST_AT_THE_TABLE,
        latest=next(iter(recent), None),
        still_open=next((listed for listed in recent if not listed.table.ended), None),
    )
    return page, 400 if form.is_submitted() else 200


@blueprint.post("/evening/<id>/again")
def same_again(id: str) -> ResponseReturnValue:
    table = open_evening(id)[1].state().table
    stayed = [person for person in table.people if person.presence is not Presence.LEFT]
    names = tuple(person.name for person in (stayed if len(stayed) > 1 else table.people[:MOST_AT_THE_TABLE]))
    return _to_table(evenings.start(db(), do.Open(names, table.rules)))


@blueprint.post("/sample")
def sample() -> ResponseReturnValue:
    return _to_table(evenings.start_sample(db()))


@blueprint.get("/edge")
def edge() -> ResponseReturnValue:
    rules = parse_rules({k: v for k, v in request.args.items() if k in HOUSE_RULES and HOUSE_RULES[k].affects_odds})
    found = verdict(replace(rules, decks=rules.decks_for(request.args.get("people", 2, type=int))))
    return jsonify(sentence=found.sentence, warning=found.warning)


def _to_table(id: str) -> ResponseReturnValue:
    return redirect(url_for("table.page", id=id), 303)
