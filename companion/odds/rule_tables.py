"""The referee's rulings on every hand, as tables: which moves it allows, and what it pays."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from companion.game import checks, ranking
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import Place
from companion.game.ranking import Kind
from companion.game.refusal import passes
from companion.game.round import Round
from companion.game.rules import Rules
from companion.odds import dealer, hands
from companion.odds.hands import CARDS, FACES, LAYERS, Flags, Floats
from companion.odds.plays import Play

MOVES = (Play.STAND, Play.HIT, Play.DOUBLE, Play.BUY, Play.BUY_MOST, Play.SURRENDER)
STAND, HIT, DOUBLE, BUY, BUY_MOST, SURRENDER = range(len(MOVES))


@dataclass(frozen=True, eq=False)
class RuleTables:
    """What one set of rules allows and pays, in stakes. A hand that has ended may only stand."""

    decks: int
    allowed: Flags  # by hand and move; buying is for a hand that has bought every card so far
    after_split: Flags  # by two-card hand, the card that was split, and move
    nets: Floats  # by hand and dealer's outcome
    split_nets: Floats
    bust: float
    surrendered: float
    played_out: Floats  # by dealer's outcome: 1 if the players get to play their hands, 0 if the peek ends the round
    most_hands: tuple[int, ...]  # by pair
    any_tens_pair: bool
    highest_price: float  # of the first card bought, in stakes


def tables_for(rules: Rules) -> RuleTables:
    endings = [Hand(declared=outcome) for outcome in dealer.OUTCOMES]

    @cache
    def against_each_ending(kind: Kind, points: int) -> list[float]:
        against = ((ranking.kind_of(rules, end, of_dealer=True), points - end.total.points) for end in endings)
        return [float(ranking.row_for(rules, kind, theirs, lead).net) for theirs, lead in against]

    def nets(hand: Hand) -> list[float]:
        return against_each_ending(ranking.kind_of(rules, hand), hand.total.points)

    return RuleTables(
        decks=rules.decks_for(people=2),
        allowed=hands.tabulate(lambda cards: _moves(rules, Hand(cards))),
        after_split=_moves_after_split(rules),
        nets=hands.tabulate(lambda cards: nets(Hand(cards))),
        split_nets=hands.tabulate(lambda cards: nets(Hand(cards, split=True))),
        bust=float(ranking.row_for(rules, Kind.BUST).net),
        surrendered=float(ranking.row_for(rules, Kind.SURRENDERED).net),
        played_out=np.array([not Round(rules, 1, (), dealer=end).ended_by_peek for end in endings], dtype=np.float64),
        most_hands=tuple(_most_hands(rules, card, card) for card in FACES),
        any_tens_pair=_most_hands(rules, Card.KING, Card.QUEEN) > 1,
        highest_price=checks.price_limits(Seat(1, 1), Hand())[1],
    )


def _one_seat_round(rules: Rules, *held: Hand) -> tuple[Round, Seat]:
    seat = Seat(1, 1, hands=held)
    return Round(rules, 1, (seat,)), seat


def _moves(rules: Rules, hand: Hand) -> list[bool]:
    """Whether the hand may make each of MOVES."""
    round, seat = _one_seat_round(rules, hand)
    if round.has_ended(Place(0)):
        return [move is Play.STAND for move in MOVES]
    all_bought = Hand(hand.cards, split=hand.split, bought=(seat.stake,) * (len(hand.cards) - 2))
    buys = passes(checks.check_purchase, round, seat, all_bought, seat.stake)
    return [
        passes(checks.check_stand, rules, hand),
        passes(checks.check_hit, rules, hand),
        passes(checks.check_double, round, seat, hand, seat.stake),
        buys,
        buys,
        passes(checks.check_surrender, rules, hand),
    ]


def _moves_after_split(rules: Rules) -> Flags:
    allowed = np.zeros((LAYERS[2].stop, len(CARDS), len(MOVES)), dtype=np.bool_)
    for pair in CARDS:
        for second in CARDS:
            allowed[hands.row_of((pair, second)), pair] = _moves(rules, Hand((FACES[pair], FACES[second]), split=True))
    return allowed[LAYERS[2]]


def _most_hands(rules: Rules, *cards: Card) -> int:
    held = [Hand(cards)]
    while passes(checks.check_split, *_one_seat_round(rules, *held), held[0]):
        held = [Hand(cards, split=True)] * (len(held) + 1)
    return len(held)
