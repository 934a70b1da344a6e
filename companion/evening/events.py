"""What the history tells besides the rounds. People are ids, so that a new name reaches back."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from companion.evening.records import Handover, Record, Status
from companion.evening.table import Presence, Table


@dataclass(frozen=True)
class Joined:
    person: int
    neighbour: int
    chips: int


@dataclass(frozen=True)
class PresenceSet:
    person: int
    presence: Presence


@dataclass(frozen=True)
class Moved:
    person: int
    neighbour: int


@dataclass(frozen=True)
class Swapped:
    person: int
    other: int


@dataclass(frozen=True)
class Renamed:
    old: str
    new: str


@dataclass(frozen=True)
class Bought:
    person: int
    chips: int


@dataclass(frozen=True)
class Recounted:
    person: int
    pile: int
    found: Fraction


@dataclass(frozen=True)
class Counted:
    """Each person's pile, and how many more that made than there should be."""

    piles: tuple[tuple[int, int], ...]
    surplus: int
    shared: bool


@dataclass(frozen=True)
class DealPassed:
    person: int


@dataclass(frozen=True)
class RulesChanged:
    """The house rules changed from round `number`: each key, with its new value as text."""

    number: int
    changes: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class DecksChanged:
    decks: int


@dataclass(frozen=True)
class CreditGiven:
    person: int


@dataclass(frozen=True)
class Misdealt:
    number: int


@dataclass(frozen=True)
class Corrected:
    """A settled round was changed. `moved` is what each player's total gained by it."""

    number: int
    status: Status
    restored: bool
    moved: tuple[tuple[int, Fraction], ...]
    note: str


@dataclass(frozen=True)
class HandoverNoted:
    handover: Handover
    withdrawn: bool


@dataclass(frozen=True)
class Ended:
    pass


@dataclass(frozen=True)
class Reopened:
    pass


@dataclass(frozen=True)
class OldText:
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
