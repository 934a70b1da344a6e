"""The best move for the very cards in a hand."""

import math
from collections.abc import Iterator
from functools import lru_cache

from companion.game import checks, referee
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import BuyCard, Choice, DoubleFor, Move
from companion.game.round import Round
from companion.odds import hands
from companion.odds.analysis import Analysis, analyse, blackjack_chance
from companion.odds.answers import Advice
from companion.odds.hands import ACE, LAYERS, Floats
from companion.odds.plays import Play


def advise(round: Round) -> list[Advice]:
    """The moves open to the hand that is aimed at or whose turn it is, best first; none when no decision is open.

    Of a range of amounts only the two ends are given, since one of them is always best.
    """
    if not has_a_decision(round):
        return []
    moves = [move for move in _candidates(round) if referee.allows(round, move)]
    analysis = analyse(round.rules, round.decks)
    return sorted((weigh(round, move, analysis) for move in moves), key=lambda advice: -advice.value)


def has_a_decision(round: Round) -> bool:
    if not round.by_cards or not round.turn or round.ended_by_peek:
        return False
    if round.rules.up_card and not round.dealer.cards:  # a seat can be given its cards before the up card
        return False
    hand = round.hand_at(round.turn)
    return len(hand.cards) >= 2 and not hand.card_is_due


def weigh(round: Round, move: Move, analysis: Analysis) -> Advice:
    """The value of a move that the referee allows. Any card stands for a hit."""
    seat, hand = _seat_and_hand(round)
    cards = hands.numbered(hand.cards)
    up = hands.numbered(round.dealer.cards)[0] if round.rules.up_card else None
    values, row = analysis.values[up], hands.row_of(cards)
    within = row - LAYERS[len(cards)].start
    staked = seat.stake_on(hand) / seat.stake
    match move:
        case Card():
            return Advice(Play.HIT, staked * values.hit.item(row))
        case Choice.STAND if hand.split and len(cards) == 2:
            return Advice(Play.STAND, values.split_stand.item(within))
        case Choice.STAND:
            return Advice(Play.STAND, staked * values.stand.item(row))
        case Choice.DOUBLE | DoubleFor(seat.stake):
            return Advice(Play.DOUBLE, 2 * values.one_card.item(within))
        case DoubleFor(added):
            return Advice(Play.DOUBLE, (1 + added / seat.stake) * values.one_card.item(within), added)
        case BuyCard(price):
            return Advice(Play.BUY, _buying(analysis, up, len(cards), staked, price / seat.stake).item(within), price)
        case Choice.SPLIT:
            # Unlike the chart's player, this one need not split again, and may lack the hands or the chips to.
            limits = (limit for limit in analysis.splits[up] if limit + len(seat.hands) - 1 in analysis.splits[up])
            affordable = (limit for limit in limits if round.can_add(seat, (limit - 1) * seat.stake))
            return Advice(Play.SPLIT, max(analysis.splits[up][limit].item(cards[0]) for limit in affordable))
        case Choice.SURRENDER:
            return Advice(Play.SURRENDER, analysis.tables.surrendered)
    raise ValueError(move)


def insurance_value(decks: int, cards: tuple[Card, ...]) -> float:
    """The expected net of insuring, in opening stakes, having seen only these cards and the ace."""
    wins = blackjack_chance(decks, hands.numbered(cards), ACE)
    return wins - (1 - wins) / 2


def _seat_and_hand(round: Round) -> tuple[Seat, Hand]:
    assert round.turn
    return round.seats[round.turn.seat], round.hand_at(round.turn)


def _candidates(round: Round) -> Iterator[Move]:
    seat, hand = _seat_and_hand(round)
    yield from Choice
    yield next((card for card in Card if referee.allows(round, card)), Card.TEN)

    def ends(lowest: int, highest: int) -> list[int]:
        spare = highest if seat.chips is None else math.floor(seat.chips - round.at_risk(seat.person))
        return sorted({lowest, min(highest, spare)})

    yield from (DoubleFor(added) for added in ends(1, seat.stake) if added != seat.stake)
    yield from map(BuyCard, ends(*checks.price_limits(seat, hand)))


@lru_cache(maxsize=64)
def _buying(analysis: Analysis, up: int | None, size: int, staked: float, price: float) -> Floats:
    return analysis.values[up].purchases(size, staked, price)[0][:, -1]
