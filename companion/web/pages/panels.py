"""What opens over the table: the menu, mending a card or a stake, the code for phones, and the hint."""

from dataclasses import replace

from flask import Blueprint, abort, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.table import Presence, Table
from companion.game import mending, orders
from companion.game.cards import Card
from companion.game.moves import Declared
from companion.game.presets import spell_rules
from companion.game.round import Place
from companion.game.rules import Rules
from companion.odds import coach
from companion.web.context import open_evening
from companion.web.pages.pairing import link_for_devices

blueprint = Blueprint("panels", __name__, url_prefix="/evening/<id>/panel")
_PLAYS = {"hit": "take a card", "stand": "stand", "double": "double", "split": "split", "surrender": "surrender"}


@blueprint.get("/menu")
def menu(id: str) -> ResponseReturnValue:
    evening, log = open_evening(id)
    table = log.state().table
    defaults = spell_rules(Rules())
    query = {key: value for key, value in spell_rules(rules_in_force(table)).items() if value != defaults[key]}
    names = [person.name for person in table.people if person.presence is not Presence.LEFT]
    return render_template("table/menu.html", evening=evening, table=table, query=query, names=names)


@blueprint.get("/card")
def card(id: str) -> ResponseReturnValue:
    round = open_evening(id)[1].state().table.round
    if round is None:
        abort(409, "That round is settled. Correct it from the history.")
    given = request.args
    spot = mending.Spot(given.get("seat", type=int), given.get("hand", 0, type=int), given.get("card", 0, type=int))
    hand = mending.hand_at(round, spot)
    who = "The dealer" if spot.seat is None else orders.hand_name(round, Place(spot.seat, spot.hand))
    totals = [total for total in Declared if total is not Declared.NOT_BLACKJACK]
    return render_template("table/mend.html", round=round, spot=spot, hand=hand, who=who, cards=Card, totals=totals)


@blueprint.get("/stake/<int:person>")
def stake(id: str, person: int) -> ResponseReturnValue:
    table = open_evening(id)[1].state().table
    return render_template("table/stake.html", table=table, person=table.person(person))


@blueprint.get("/phones")
def phones(id: str) -> ResponseReturnValue:
    path = url_for("watch.page", token=open_evening(id)[0].watch_token)
    return render_template("table/phones.html", link=link_for_devices(path), path=path)


@blueprint.get("/hint")
def hint(id: str) -> ResponseReturnValue:
    round = open_evening(id)[1].state().table.round
    advice = coach.advise(round) if round else []
    if not (round and round.turn and advice):
        return jsonify(message="A hint needs a player’s cards, and a decision to make.")
    best = f"Best for {orders.hand_name(round, round.turn)}: {_PLAYS[advice[0].play]}."
    if len(advice) == 1:
        return jsonify(message=best)
    lead = (advice[0].value - advice[1].value) * 100
    unit = "chips in every 100 staked" if round.rules.for_chips else "points in every 100 such hands"
    margin = f"{lead:.0f}" if lead >= 9.95 else f"{lead:.1f}" if lead >= 0.1 else "under 0.1"
    return jsonify(message=f"{best} To {_PLAYS[advice[1].play]} instead costs {margin} {unit}.")


def rules_in_force(table: Table) -> Rules:
    """With the number of decks that this table is really using."""
    return replace(table.rules, decks=table.decks)
