"""Plays an evening from a seeded shuffle, through the referee, for a first look without cards."""

import random
from collections.abc import Iterator

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.controls import offers
from companion.evening.table import Table
from companion.game import referee
from companion.game.cards import Card
from companion.game.moves import Call, Choice, Move
from companion.game.round import Phase, Round
from companion.game.rules import Rules

OPENING = do.Open(("North", "East", "South", "West"), Rules(rotate_every=3))
ROUNDS = 14
SEED = 21


def play(table: Table, rounds: int, seed: int) -> Iterator[do.Action]:
    """Every action of that many rounds by card, starting between rounds."""
    chance = random.Random(seed)
    last = table.number + rounds
    pack: list[Card] = []
    while table.number < last:
        if table.round is None:
            pack = list(Card) * 4 * table.decks
            chance.shuffle(pack)
        action = do.Play(str(_next_move(table.round, pack))) if table.round else _before_the_deal(table, chance)
        table = apply.apply(table, action).table
        yield action


def _before_the_deal(table: Table, chance: random.Random) -> do.Action:
    for person in table.opponents:
        if table.is_short(person):
            return offers.refill(table, person)
    if table.rules.for_chips and chance.random() < 0.4:
        person = chance.choice(table.players)
        highest = min(table.rules.max_stake, int(person.chips))
        return do.SetStake(person.id, chance.randint(table.rules.min_stake, highest))
    return do.Deal()


def _next_move(round: Round, pack: list[Card]) -> Move:
    if round.phase is Phase.INSURANCE:
        return Call.NOBODY_ELSE
    # The hole card is the bottom of the pack, so that the peek can see it before it is drawn.
    if round.phase is Phase.PEEK and {round.dealer.cards[0].points, pack[0].points} == {1, 10}:
        pack.pop(0)
        return Call.DEALER_BLACKJACK
    if round.phase is Phase.HOLE_CARD:
        return pack.pop(0)
    if round.phase is Phase.SHOWDOWN:
        return pack.pop()
    return _rule_of_thumb(round) or pack.pop()


def _rule_of_thumb(round: Round) -> Choice | None:
    """The decision of a sound but not perfect player, or None to take a card."""
    if round.turn is None or len((hand := round.hand_at(round.turn)).cards) < 2:
        return None
    weak_dealer = 2 <= round.dealer.cards[0].points <= 6
    wishes = {
        Choice.SPLIT: hand.cards[0].points in (1, 8) or (weak_dealer and hand.cards[0].points in (2, 3, 6, 7, 9)),
        Choice.DOUBLE: hand.total.points == 11 or (weak_dealer and hand.total.points == 10),
        Choice.STAND: hand.total.points >= (13 if weak_dealer else 16) or hand.is_split_ace,
    }
    return next((choice for choice, wished in wishes.items() if wished and referee.allows(round, choice)), None)
