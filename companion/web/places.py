"""What each person holds on the felt."""

from dataclasses import dataclass

from companion.evening.table import Person, Table
from companion.game.hand import Hand, Seat
from companion.game.rules import Rules


@dataclass(frozen=True)
class Holding:
    rules: Rules
    hands: tuple[Hand, ...] = ()
    seat: Seat | None = None
    active_hand: int | None = None


def holding_of(table: Table, person: Person) -> Holding:
    round = table.on_felt or (table.payout.round if table.payout else None)
    if round is None:
        return Holding(table.rules)
    if person.id == (table.dealer.id if table.on_felt or not table.payout else table.payout.dealer):
        return Holding(round.rules, (round.dealer,))
    for index in round.seats_of(person.id):
        turn = round.turn.hand if round.turn and round.turn.seat == index else None
        return Holding(round.rules, round.seats[index].hands, round.seats[index], turn)
    return Holding(table.rules)
