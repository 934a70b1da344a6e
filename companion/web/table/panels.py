"""What opens over the table. A panel only shows choices: each is sent as a tap, and judged like any other."""

from flask import Blueprint, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from companion.evening.controls import keypad
from companion.evening.faults import TableFault
from companion.game.moves import DEALER, Place
from companion.game.refusal import Fault, Refused
from companion.store.evenings.evening import Evening
from companion.web.context import open_evening
from companion.web.table import choices
from companion.web.table.screen import Screen, on_this_device
from companion.words import refusals

blueprint = Blueprint("panels", __name__, url_prefix="/evening/<id>/panel")


@blueprint.get("/<any(menu, entry, people, note):name>")
def plain(id: str, name: str) -> ResponseReturnValue:
    evening, screen = _open(id)
    return _panel(name, evening, screen, **choices.of_the_table(screen))


@blueprint.get("/<any(seat, stake, marks, buy):name>/<int:person>")
def of_person(id: str, name: str, person: int) -> ResponseReturnValue:
    evening, screen = _open(id)
    people = screen.table.people if name == "seat" else screen.felt.people
    found = next((each for each in people if each.id == person), None)
    spot = request.args.get("spot", 0, type=int)
    if found is None:
        return _refused(screen, Refused(TableFault.STRANGER))
    if name == "marks" and (round := screen.felt.marking) and person in round.players:
        return _panel(name, evening, screen, person=found, **choices.of_marks(round, person))
    if name == "marks" or (name == "stake" and spot not in range(len(screen.felt.stakes(found)))):
        return _refused(screen, Refused(TableFault.TABLE_MOVED_ON))
    return _panel(name, evening, screen, person=found, spot=spot, **choices.of_a_person(screen, found))


@blueprint.get("/hand/<int(signed=True):seat>/<int:hand>")
def hand(id: str, seat: int, hand: int) -> ResponseReturnValue:
    evening, screen = _open(id)
    round, place = screen.felt.round, Place(seat, hand)
    if round is None or (place != DEALER and place not in round.places()):
        return _refused(screen, Refused(Fault.CARD_IS_GONE))
    cards = round.hand_at(place).cards
    index = min(max(0, request.args.get("card", len(cards), type=int)), len(cards) - 1)
    offered = choices.of_a_hand(screen, round, place, index)
    return _panel("hand", evening, screen, round=round, place=place, index=index, **offered)


@blueprint.get("/<any(buy_for, double_for, low_total):job>")
def for_the_turn(id: str, job: str) -> ResponseReturnValue:
    """An amount or a total for the hand in turn. Where there can be none, the referee says why."""
    evening, screen = _open(id)
    if screen.live is None:
        return _refused(screen, Refused(TableFault.DEAL_FIRST))
    if refusal := keypad.why_not(screen.live, keypad.Job(job)):
        return _refused(screen, refusal)
    return _panel(job, evening, screen, round=screen.live, **choices.of_the_turn(screen.live, keypad.Job(job)))


def _open(id: str) -> tuple[Evening, Screen]:
    evening = open_evening(id)
    return evening, on_this_device(evening, evening.shown())


def _panel(name: str, evening: Evening, screen: Screen, **more: object) -> str:
    return render_template(f"table/panels/{name}.html", evening=evening, screen=screen, table=screen.table, **more)


def _refused(screen: Screen, refusal: Refused) -> ResponseReturnValue:
    return jsonify(message=refusals.say(refusal, screen.table))
