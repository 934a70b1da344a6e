"""What opens over the table: the menu, mending a card or a stake, the code for phones, and the hint."""

from flask import Blueprint, jsonify, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.evening.table import Presence
from companion.game.presets import spell_rules
from companion.game.rules import Rules
from companion.odds import coach
from companion.web.context import open_evening
from companion.web.pages.pairing import link_for_devices
from companion.words.people import whose

blueprint = Blueprint("panels", __name__, url_prefix="/evening/<id>/panel")
_PLAYS = {"hit": "take a card", "stand": "stand", "double": "double", "split": "split", "surrender": "surrender"}


@blueprint.get("/menu")
def menu(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    table = log.state().table
    defaults = spell_rules(Rules())
    query = {key: value for key, value in spell_rules(table.rules_in_force).items() if value != defaults[key]}
    names = [person.name for person in table.people if person.presence is not Presence.LEFT]
    return render_template("table/menu.html", evening=evening, table=table, query=query, names=names)


@blueprint.get("/phones")
def phones(id: str) -> ResponseReturnValue:
    path = url_for("watch.page", token=open_evening(id)[0].watch_token)
    return render_template("table/phones.html", link=link_for_devices(path), path=path)


@blueprint.get("/hint")
def hint(id: str) -> ResponseReturnValue:
    table = open_evening(id)[1].state().table
    round = table.round
    advice = coach.advise(round) if round else []
    if not (round and round.turn and advice):
        return jsonify(message="A hint needs a player’s cards, and a decision to make.")
    best = f"Best for {whose(table.names, round.who(round.turn))}: {_PLAYS[advice[0].play]}."
    if len(advice) == 1:
        return jsonify(message=best)
    lead = (advice[0].value - advice[1].value) * 100
    unit = "chips in every 100 staked" if round.rules.for_chips else "points in every 100 such hands"
    margin = f"{lead:.0f}" if lead >= 9.95 else f"{lead:.1f}" if lead >= 0.1 else "under 0.1"
    return jsonify(message=f"{best} To {_PLAYS[advice[1].play]} instead costs {margin} {unit}.")
