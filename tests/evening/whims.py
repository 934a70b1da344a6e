"""What people at a table might do next, chosen at random. Much of it is refused."""

from dataclasses import replace

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.game import referee
from companion.game.cards import Card
from companion.game.mending import Spot
from companion.game.moves import MOVES, Call, Choice, Declared

_NAMES = ["North", "Centre", "Zoë", "Запад", "東", "<b>", "=1+1", ""]
_LIKELIER = {Card.ACE: 4, Card.KING: 3, Choice.STAND: 14, Choice.SPLIT: 10, Choice.DOUBLE: 3, Call.NOBODY_ELSE: 3}


def legal_move(round, random):
    moves = referee.legal_moves(round)
    assert moves, f"no move is accepted in {round}"
    weights = [min(_LIKELIER.get(move, 1), 2 if round.by_totals else 99) for move in moves]
    return do.Play(str(random.choices(moves, weights)[0]))


def slip(table, random):
    """A tap in the round in play: any key at all, or some mending."""
    spot = random.choice([Spot(None), *_filled_spots(table.round)])
    mend = (
        do.ChangeTotal(spot, random.choice(list(Declared)))
        if table.by_totals
        else do.ChangeCard(spot, random.choice([None, *Card]))
    )
    return random.choice(
        [
            do.Play(random.choice(list(MOVES))),
            do.Key(random.choice(["enter", *"akkdpbi1"])),
            mend,
            mend,
            do.MissedStand(spot),
            do.SetStake(random.choice(table.people).id, random.randint(1, 6)),
        ]
    )


def _filled_spots(round):
    for index, seat in enumerate(round.seats if round else ()):
        for number, hand in enumerate(seat.hands):
            yield from (Spot(index, number, card) for card in range(len(hand.cards) or bool(hand.declared)))


def between_rounds(table, random):
    person, other = (random.choice(table.people).id for _ in range(2))
    return random.choice(
        [
            do.Join(random.choice(_NAMES), other),
            do.Rename(person, random.choice(_NAMES)),
            do.SetPresence(person, random.choice(list(Presence))),
            do.MoveSeat(person, other),
            do.Buy(person, random.randint(0, 9)),
            do.Recount(person, random.choice([0, 1, 7, 30])),
            do.PassDeal(person),
            do.SetStake(person, table.rules.max_stake),
            do.EnterTotals(not table.by_totals),
            do.HideTotals(not table.hide_totals),
            random.choice([do.Shuffle(), do.Misdeal(), do.Credit(), do.LowerStakes()]),
            do.Reopen() if table.ended else do.End(),
        ]
    )


def amendment(record, random):
    round, kind = record.round, random.random()
    if kind < 0.2:
        return do.Void(record.number)
    if kind < 0.4:
        return do.Ruling(record.number, tuple(random.choice([-90, -15, 0, 20]) for _ in record.seated), "Agreed")
    seats = [do.SeatAsPlayed(seat.stake, seat.insured, seat.hands) for seat in round.seats]
    index = random.randrange(len(seats))
    seat = seats[index]
    first, *others = seat.hands
    if kind < 0.6:
        stake = random.randint(round.rules.min_stake, round.rules.max_stake)
    elif round.by_totals:
        stake, first = seat.stake, replace(first, declared=random.choice(list(Declared)))
    else:
        stake, first = seat.stake, replace(first, cards=(*first.cards[:-1], random.choice(list(Card))))
    seats[index] = do.SeatAsPlayed(stake, seat.insured, (first, *others))
    return do.Correct(record.number, round.dealer, tuple(seats), round.decks, round.peek_missed)
