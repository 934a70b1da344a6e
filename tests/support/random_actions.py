"""What people at a table might do next, chosen at random. Much of it is refused."""

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.game import referee
from companion.game.cards import Card
from companion.game.moves import DEALER, Aim, Call, Choice, Declared, WayOfEntry
from companion.game.rules import HOUSE_RULES, Rules
from tests.support.strategies import every_move

_NAMES = ["North", "Centre", "Zoë", "Запад", "東", "דן", "<b>", "=1+1", ""]
_LIKELIER = {Card.ACE: 4, Card.KING: 3, Choice.STAND: 14, Choice.SPLIT: 10, Choice.DOUBLE: 3, Call.NOBODY_ELSE: 3}


def rules(random):
    """Any options, with small numbers and a minimum stake that everyone can meet."""
    lowest = random.randint(1, 3)
    return Rules(
        **{key: random.choice(rule.options) for key, rule in HOUSE_RULES.items() if rule.options},
        min_stake=lowest,
        max_stake=lowest + random.randint(0, 6),
        starting_chips=lowest + random.randint(0, 40),
        rotate_every=random.randint(0, 3),
        rounds=random.randint(0, 6),
        min_stand=random.choice([0, 0, 15, 17]),
    )


def legal_move(round, random):
    def eagerness(move):
        rare = isinstance(move, Aim) or (round.by_cards and isinstance(move, Declared))
        return 0.1 if rare else min(_LIKELIER.get(move, 1), 99 if round.by_cards else 2)

    for move in sorted(every_move(round), key=lambda move: random.expovariate(eagerness(move))):
        if referee.allows(round, move):
            return do.Play(str(move))
    raise AssertionError(f"no move is accepted in {round}")


def mend(table, random):
    """For the round on the felt, or the payout on show."""
    round = table.on_felt or (table.payout and table.payout.round)
    if not round:
        return do.Key("enter")
    place = random.choice([DEALER, *round.places()])
    index = random.randrange(len(round.hand_at(place).cards) or 1)
    change = (
        do.ChangeCard(place, index, random.choice([None, Card.KING, *Card]))
        if round.by_cards
        else do.ChangeTotal(place, random.choice(list(Declared)))
    )
    return random.choice(
        [
            *[change] * 4,
            *[do.MissedStand(place, len(round.hand_at(place).cards) - 1)] * 3,
            do.ClearSeat(place.seat),
            do.ChangeInsurance(place.seat),
            do.SetStake(random.choice(round.players), random.randint(1, 6)),
        ]
    )


def slip(table, random):
    """A tap during a round: any key at all, or some mend."""
    person = random.choice(table.people).id
    return random.choice(
        [
            do.Key(random.choice(["enter", *"akkdpbi1wxy"])),
            do.Mark(person, random.choice(["won", "double", "total-bust", "insure", "clear"])),
            do.Buy(person, 3),
            *[mend(table, random)] * 4,
        ]
    )


def between_rounds(table, random):
    person, other = (random.choice(table.people).id for _ in range(2))
    piles = tuple((each.id, max(0, each.pile + random.randint(-2, 2))) for each in table.seated)
    return random.choice(
        [
            do.Join(random.choice(_NAMES), other),
            do.Rename(person, random.choice(_NAMES)),
            do.SetPresence(person, random.choice(list(Presence))),
            random.choice([do.MoveSeat(person, other), do.SwapSeats(person, other)]),
            do.Buy(person, random.randint(0, 9)),
            do.Recount(person, random.choice([0, 1, 7, 30])),
            do.Count(piles, random.choice(list(do.Difference))),
            do.PassDeal(person),
            do.SetStake(person, table.rules.max_stake),
            do.SetSpots(person, random.randint(1, 2)),
            do.SetEntry(random.choice(list(WayOfEntry))),
            random.choice([do.Shuffle(), do.Misdeal(), do.Credit(), do.LowerStakes()]),
            do.Reopen() if table.ended else do.End(),
        ]
    )


def rebooking(record, random):
    tenths = tuple(random.choice([-90, -15, 0, 20]) for _ in record.results)
    return random.choice(
        [do.Void(record.number), do.Restore(record.number), do.Ruling(record.number, tenths, "Agreed")]
    )
