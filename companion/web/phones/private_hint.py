"""A hint on a player's own phone, above the chart with their square lit."""

from typing import Any

from flask import request

from companion.evening.phones import own_turn
from companion.game import checks
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.positions import Position, parse_position
from companion.game.refusal import Refused
from companion.game.round import Round
from companion.game.rules import Rules
from companion.odds import questions, worker
from companion.words import refusals
from companion.words.sheets.strategy import strategy

_PATIENCE = 15.0  # seconds; there is nothing to show until the odds are ready


def on_the_felt(round: Round) -> dict[str, Any]:
    """What the page shows for the hand in turn."""
    return {"position": own_turn.position_in(round), "keys": [], "refusal": ""} | _advice(round)


def as_told(rules: Rules, stakes: tuple[int, ...]) -> dict[str, Any]:
    """What the page shows for the cards in the query, and a key for each card that could come next.

    Where cards are bought, `paid` in the query is the price of the last one.
    """
    stake = stakes[0] if stakes else rules.min_stake
    prices = checks.price_limits(Seat(1, stake), Hand()) if rules.may_buy else ()
    paid = next((price for price in prices if price == request.args.get("paid", type=int)), None)
    told = parse_position(request.args.get("hand", ""))
    told = told if rules.up_card else told._replace(up_card=None)
    told, refusal = told._replace(cards=()) if rules.up_card and not told.up_card else told, ""
    try:
        told.played(rules, stake, paid)
    except Refused as refused:
        told, refusal = told._replace(cards=told.cards[:-1]), refusals.say(refused)
    round = told.to_decide(rules, stake, paid)
    if rules.up_card and not told.up_card:
        keys = [(card, Position((), card)) for card in Card]
    else:
        takes_more = round is not None or len(told.cards) < 2
        keys = [(card, told._replace(cards=(*told.cards, card))) for card in Card if takes_more]
    asked = prices if round and len(told.cards) > 2 else ()
    return {"position": told, "keys": keys, "refusal": refusal, "prices": asked, "paid": paid} | _advice(round)


def _advice(round: Round | None) -> dict[str, Any]:
    if round is None:
        return {"found": None, "chart": None}
    position = own_turn.position_in(round)
    with worker.time_limit(_PATIENCE):
        chart = strategy(round.rules, round.decks, position, own_turn.may_split(round)) if position.cards else None
        return {"found": questions.hint(round), "chart": chart}
