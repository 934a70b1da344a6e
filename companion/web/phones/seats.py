"""The seats as a watcher sees them, round one table."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from companion.evening.phones import visibility
from companion.evening.standings import standings
from companion.evening.table import Person, Table
from companion.game.moves import WayOfEntry
from companion.web.table.felt import Felt
from companion.words.phones import watching
from companion.words.table.orders import ChipLine


class WatchedSeat(NamedTuple):
    person: Person
    place: int | None
    deals: bool
    to_play: bool
    standing: str
    change: Fraction  # in the last round, until the next is dealt, and unless a line says it
    stakes: tuple[int, ...]
    hands: list[visibility.Seen]  # none for the dealer, whose hand lies in the middle
    lines: list[ChipLine]


def stakes_of(table: Table, person: Person) -> tuple[int, ...]:
    """Their stakes in the round in play, or else for the next."""
    return () if table.entry is WayOfEntry.NONE or table.ended else Felt(table).stakes(person)


def sides(table: Table, lines: Sequence[ChipLine]) -> dict[str, list[WatchedSeat]]:
    """The seats along each side of the table, clockwise from the far one."""
    felt = Felt(table)
    places = {} if table.entry is WayOfEntry.NONE else {person.id: place for place, person in standings(table)}

    def seat(person: Person) -> WatchedSeat:
        hands = [] if person.id == table.dealt_by else visibility.hands_of(table, person.id)
        own_lines = [line for line in lines if line.person == person.id]
        is_news = not (table.on_felt or own_lines) and table.entry is not WayOfEntry.NONE
        return WatchedSeat(
            person,
            places.get(person.id),
            person.id == table.dealer.id,
            any(each.to_play for each in hands),
            watching.standing(table, person),
            person.change if is_news else Fraction(),
            stakes_of(table, person),
            hands,
            own_lines,
        )

    far, near = ([seat(person) for person in side] for side in felt.sides)
    return {"far": far, "near": near}
