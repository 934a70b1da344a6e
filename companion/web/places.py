"""One person's place on the felt, as a value that holds all that its picture depends on."""

from dataclasses import dataclass

from companion.evening import offers
from companion.evening.table import Person, Presence, Table
from companion.game.hand import Hand, Seat
from companion.game.round import Phase, Round
from companion.game.rules import Rules

_STAKES_AT_A_TAP = 5
_PLAYERS_PHASES = (Phase.PLAYERS, Phase.SHOWDOWN)


@dataclass(frozen=True)
class Holding:
    """What someone holds in the round in play, or held in the last one."""

    hands: tuple[Hand, ...] = ()
    seat: Seat | None = None
    index: int | None = None  # among the round's seats; None for its dealer
    active_hand: int | None = None

    @property
    def awaits_its_turn(self) -> bool:
        """A player's seat with nothing entered yet, and nothing being asked of it."""
        return self.seat is not None and self.active_hand is None and self.hands == (Hand(),)


@dataclass(frozen=True)
class NextStake:
    amount: int
    at_a_tap: tuple[int, ...]
    has_others: bool


@dataclass(frozen=True)
class Place:
    person: Person
    holding: Holding
    in_play: bool
    ended: bool
    for_chips: bool
    hide_totals: bool
    insurance_on_offer: bool
    next_stake: NextStake | None
    ways_back_in: tuple[offers.Offer, ...]  # for someone who would play but cannot meet the minimum


def place_of(table: Table, person: Person) -> Place:
    round, rules = table.round, table.rules
    short = person.presence is Presence.PLAYING and table.is_short(person)
    return Place(
        person,
        holding_of(table, person),
        in_play=round is not None,
        ended=table.ended,
        for_chips=rules.for_chips,
        hide_totals=table.hide_totals,
        insurance_on_offer=round is not None and round.phase is Phase.INSURANCE,
        next_stake=_next_stake(rules, table.stake_of(person)) if rules.for_chips and round is None else None,
        ways_back_in=tuple(offers.for_short_player(table, person)) if short else (),
    )


def holding_of(table: Table, person: Person) -> Holding:
    if table.round:
        return _holding(table.round, table.dealer_id, table.seated, person.id)
    record = table.last_record
    return _holding(record.round, record.dealer, record.seated, person.id) if record else Holding()


def _holding(round: Round, dealer: int, seated: tuple[int, ...], person: int) -> Holding:
    if person == dealer:
        return Holding((round.dealer,), active_hand=None if round.phase in (*_PLAYERS_PHASES, Phase.OVER) else 0)
    if person not in seated:
        return Holding()
    index, turn = seated.index(person), round.turn
    seat = round.seats[index]
    on_turn = round.phase in _PLAYERS_PHASES
    return Holding(seat.hands, seat, index, turn.hand if turn and on_turn and turn.seat == index else None)


def _next_stake(rules: Rules, amount: int) -> NextStake:
    """Every stake allowed if they fit, else a few, leaving room for the button that opens the rest."""
    lowest, highest = rules.min_stake, rules.max_stake
    if highest - lowest < _STAKES_AT_A_TAP:
        return NextStake(amount, tuple(range(lowest, highest + 1)), has_others=False)
    few = sorted({min(lowest * times, highest) for times in (1, 2, 5, 10)})
    return NextStake(amount, tuple(few), has_others=True)
