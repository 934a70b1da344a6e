"""Rounds dealt from a shuffled shoe under random rules come to the same nets, however they are told."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.play.seating import open_table
from companion.game import ranking, referee
from companion.game.cards import Card
from companion.game.moves import DEALER, BuyCard, Call, Choice, Declared, DoubleFor, Insure, WayOfEntry
from companion.game.ranking import Kind, Outcome
from companion.game.round import Phase
from tests.support import random_actions

ROUNDS = 500
_NAMES = ("North", "East", "South", "West")
# An even shuffle would rarely give resplits, five cards, three sevens or two blackjacks, so some ranks rise to the top.
_RISING = (
    (),
    (),
    (Card.ACE, Card.KING),
    (Card.ACE, Card.TWO),
    (Card.EIGHT,),
    (Card.TWO, Card.THREE),
    *[(Card.SEVEN,)] * 3,
)
_SAID_AS = {kind: declared for declared, kind in ranking.DECLARED_KINDS.items()}
_DEALER_HAD = {
    Kind.TOTAL: Call.DEALER_STOOD,
    Kind.BUST: Call.DEALER_BUST,
    Kind.BLACKJACK: Call.DEALER_BLACKJACK,
    Kind.FIVE_CARDS: Call.DEALER_FIVE_CARDS,
}


def a_table(random):
    rules = replace(random_actions.rules(random), starting_chips=random.choice([12, 500]), rounds=0)
    rules = replace(rules, scoring="chips") if random.random() < 0.7 else rules
    table = open_table(do.Open(_NAMES[: random.randint(2, 4)], rules))
    for person in table.players:
        stakes = [random.randint(rules.min_stake, rules.max_stake) for _ in range(random.randint(1, rules.spots))]
        table = table.with_person(person.id, stakes=tuple(stakes))
    return replace(table, stint=replace(table.stint, on_credit=True))


def played(round, random):
    """The round played out from a shuffled shoe, and each seat's cards and decisions in the order they came."""
    rising = random.choice(_RISING)
    shoe = sorted(list(Card) * 4 * round.decks, key=lambda card: random.random() ** (1 / 12 if card in rising else 1))
    dealers, seats = [shoe.pop(), shoe.pop()], [[] for _ in round.seats]
    has_blackjack = {card.points for card in dealers} == {1, 10}
    if round.rules.up_card:
        round = referee.play(round, dealers.pop(0))
    while round.phase is not Phase.OVER:
        if round.phase is Phase.PEEK:
            move = Call.DEALER_BLACKJACK if has_blackjack else Call.NO_BLACKJACK
        elif round.phase is Phase.HOLE_CARD:
            move = dealers.pop(0)
        else:
            move = next(each for each in _whims(round, shoe[-1], random) if referee.allows(round, each))
            if isinstance(move, Card):
                shoe.pop()
            if round.phase in (Phase.PLAYERS, Phase.SHOWDOWN):
                seats[round.turn.seat].append(move)
        round = referee.play(round, move)
    return round, seats


def _whims(round, top_card, random):
    """What the person in turn might do, in the order they would try it."""
    if round.phase is Phase.INSURANCE:
        return [
            Insure(random.randrange(len(round.seats))) if random.random() < 0.6 else Call.NOBODY_ELSE,
            Call.NOBODY_ELSE,
        ]
    hand = round.hand_at(round.turn or DEALER)
    if len(hand.cards) < 2:
        return [top_card]
    stake = round.seats[round.turn.seat].stake if round.turn else 1
    chances = {
        Choice.SPLIT: 0.5,
        Choice.SURRENDER: 0.1,
        Choice.DOUBLE: 0.15,
        DoubleFor(random.randint(1, stake)): 0.1,
        BuyCard(random.randint(stake, 2 * stake)): 0.3,
        Choice.STAND: 0.8 if hand.total.points > 15 else 0.1,
    }
    return [*(move for move, chance in chances.items() if random.random() < chance), top_card, Choice.STAND]


def _opening(round):
    """Insurance and the peek."""
    if round.rules.may_insure and round.dealer.cards[0] is Card.ACE:
        yield from (Insure(index) for index, seat in enumerate(round.seats) if seat.insured)
        yield Call.NOBODY_ELSE
    if round.peeked:
        yield Call.DEALER_BLACKJACK if round.ended_by_peek else Call.NO_BLACKJACK


def _dealers_rest(round):
    return [*round.dealer.cards[round.rules.up_card :], *[Choice.STAND] * round.dealer.stood]


def by_cards(round, seats):
    moves = [*round.dealer.cards[: round.rules.up_card], *_opening(round), *chain(*seats)]
    return [do.Deal(), *(do.Play(str(move)) for move in (*moves, *_dealers_rest(round)))]


def as_dealt(round, seats):
    first, second = ([moves[index] for moves in seats] for index in (0, 1))
    deal = [*first, *round.dealer.cards[: round.rules.up_card], *second, *_opening(round)]
    decisions = [move for moves in seats for move in moves[2:]]
    return [do.Deal(), *(do.Play(str(move)) for move in (*deal, *decisions, *_dealers_rest(round)))]


def _on_each_hand(round, result_of):
    """Marks for each seat: its insurance and splits, then what was staked on each hand and how that ended."""
    for place in round.places():
        who, seat, hand = round.who(place), round.seats[place.seat], round.hand_at(place)
        moves = ["insure"] * seat.insured + [Choice.SPLIT] * (len(seat.hands) - 1) if place.hand == 0 else []
        moves += [DoubleFor(hand.added) if hand.added else Choice.DOUBLE] * hand.doubled
        moves += [*map(BuyCard, hand.bought), Choice.SURRENDER if hand.surrendered else result_of(place)]
        yield from (do.Mark(who.person, str(move), place.hand, who.spot or 0) for move in moves if move)


def _total(round, place):
    kind, points = round.kind_at(place), round.hand_at(place).total.points
    if kind is Kind.TOTAL and round.ended_by_peek:
        return Declared.NOT_BLACKJACK
    return _SAID_AS.get(kind) or Declared(f"total-{points if round.rules.dealer_is_free else max(16, points)}")


def by_totals(round):
    hands = list(_on_each_hand(round, lambda place: _total(round, place)))
    insured, rest = ([mark for mark in hands if (mark.move == "insure") is wanted] for wanted in (True, False))
    if round.ended_by_peek:
        return [do.Deal(), *insured, do.Play(Call.DEALER_BLACKJACK), *rest]
    peek = [do.Play(Call.NO_BLACKJACK)] * (round.rules.peek and not round.rules.up_card)
    shown = round.waits_on_dealer or round.dealer.is_blackjack
    return [do.Deal(), *peek, *insured, *rest, do.Play(_total(round, DEALER) if shown else Call.NO_BLACKJACK)]


def by_results(round, random):
    """The host names special hands, says who else won or pushed, and may leave the rest to Settle."""
    dealer = round.kind_at(DEALER)

    def result_of(place):
        if (kind := round.kind_at(place)) is not Kind.TOTAL:
            return _SAID_AS[kind]
        net = ranking.judge(round.rules, round.hand_at(place), round.dealer).net
        mark = Declared.WON if net > 0 else Declared.LOST if net else Declared.PUSHED
        is_implied = mark is (Declared.WON if dealer is Kind.BUST else Declared.LOST)
        return None if is_implied and random.random() < 0.5 else mark

    marks = list(_on_each_hand(round, result_of))
    if dealer is not Kind.TOTAL:
        marks.insert(random.randint(0, len(marks)), do.Play(_DEALER_HAD[dealer]))
    return [*(marks or [do.Play(Call.EVERYONE_LOST)]), do.Settle()]


def settled(table, entry, actions):
    """The table once the round is booked. Only the dealer's last key may be one that was not needed."""
    table = replace(table, entry=entry)
    for index, action in enumerate(actions):
        table = apply.apply(table, action).table
        if table.payout:
            assert len(actions) - index <= 1 + (entry is WayOfEntry.TOTALS)
            return table
    raise AssertionError("the round was not settled")


def test_every_way_of_entry_gives_the_same_nets():
    reached = Counter()
    for seed in range(ROUNDS):
        random = Random(seed)
        table = a_table(random)
        round, seats = played(apply.apply(table, do.Deal()).table.round, random)
        right = settled(table, WayOfEntry.CARDS, by_cards(round, seats))
        ways = {
            WayOfEntry.DEALT: as_dealt(round, seats),
            WayOfEntry.TOTALS: by_totals(round),
            WayOfEntry.RESULTS: by_results(round, random),
        }
        for entry, actions in ways.items():
            told = settled(table, entry, actions)
            assert told.payout.nets == right.payout.nets, (seed, entry)
            assert (told.people, told.house, told.dealer) == (right.people, right.house, right.dealer), (seed, entry)
        reached.update(hand.outcome for result in right.payout.results for hand in result.hands)
        reached.update(
            what for hand in round.hands() for what in ("split", "doubled", "added", "bought") if getattr(hand, what)
        )
        reached.update(insured=any(seat.insured for seat in round.seats), spots=len(round.seats) > len(round.players))
    by_the_cards = list(Outcome)[: list(Outcome).index(Outcome.WON)]
    assert [
        what for what in (*by_the_cards, "split", "doubled", "added", "bought", "insured", "spots") if reached[what] < 3
    ] == []
