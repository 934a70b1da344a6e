"""What the history tells besides the rounds. People are ids, so that a new name reaches back."""

from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from companion.evening.records import Handover, Record, Status
from companion.evening.table import Presence, Table


class Joined(Struct, frozen=True):
    person: int
    neighbour: int
    chips: int


class PresenceSet(Struct, frozen=True):
    person: int
    presence: Presence


class Moved(Struct, frozen=True):
    person: int
    neighbour: int


class Swapped(Struct, frozen=True):
    person: int
    other: int


class Renamed(Struct, frozen=True):
    old: str
    new: str


class Bought(Struct, frozen=True):
    person: int
    chips: int


class Recounted(Struct, frozen=True):
    person: int
    pile: int
    found: Fraction


class Counted(Struct, frozen=True):
    """Each person's pile, and how many more that made than there should be."""

    piles: tuple[tuple[int, int], ...]
    surplus: int
    shared: bool


class DealPassed(Struct, frozen=True):
    person: int


class RulesChanged(Struct, frozen=True):
    """The house rules changed from round `number`: each key, with its new value as text."""

    number: int
    changes: tuple[tuple[str, str], ...]


class DecksChanged(Struct, frozen=True):
    decks: int


class CreditGiven(Struct, frozen=True):
    person: int


class Misdealt(Struct, frozen=True):
    number: int


class Corrected(Struct, frozen=True):
    """A settled round was changed. `moved` is what each player's total gained by it."""

    number: int
    status: Status
    restored: bool
    moved: tuple[tuple[int, Fraction], ...]
    note: str


class HandoverNoted(Struct, frozen=True):
    handover: Handover
    withdrawn: bool


class Ended(Struct, frozen=True):
    pass


class Reopened(Struct, frozen=True):
    pass


class OldText(Struct, frozen=True):
    """A sentence stored by the first release that could not be turned into facts."""

    text: str


Event = (
    Joined
    | PresenceSet
    | Moved
    | Swapped
    | Renamed
    | Bought
    | Recounted
    | Counted
    | DealPassed
    | RulesChanged
    | DecksChanged
    | CreditGiven
    | Misdealt
    | Corrected
    | HandoverNoted
    | Ended
    | Reopened
    | OldText
)


class Effect(NamedTuple):
    """What an action did: the table after it, any events, and any round that it settled or corrected."""

    table: Table
    events: tuple[Event, ...] = ()
    record: Record | None = None
