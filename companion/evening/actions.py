"""Everything that can be done in an evening, as the browser sends it: JSON, tagged by `do`.

An action from a menu or a form can say what it was shown, as `deal`, `number` or `version`, and is refused if that has
changed since.
"""

import re
from enum import StrEnum, auto
from typing import Annotated

import msgspec

from companion.evening.records import Handover
from companion.evening.table import Presence
from companion.game.amounts import LARGEST_NUMBER
from companion.game.cards import Card
from companion.game.moves import Declared, Place, WayOfEntry
from companion.game.rules import Rules

Number = Annotated[int, msgspec.Meta(ge=-1000 * LARGEST_NUMBER, le=1000 * LARGEST_NUMBER)]
Index = Annotated[int, msgspec.Meta(ge=0, le=99)]


def _hyphenated(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower()


class Tagged(msgspec.Struct, frozen=True, tag_field="do", tag=_hyphenated, forbid_unknown_fields=True):
    pass


class Open(Tagged, frozen=True):
    names: tuple[str, ...]
    rules: Rules
    entry: WayOfEntry = WayOfEntry.CARDS
    kitty: bool | None = None  # as the group last answered


class Deal(Tagged, frozen=True):
    pass


class SetStake(Tagged, frozen=True):
    person: int
    stake: int
    spot: Index = 0


class SetSpots(Tagged, frozen=True):
    person: int
    spots: int


class Misdeal(Tagged, frozen=True):
    deal: int | None = None


class Play(Tagged, frozen=True):
    move: str


class Mark(Tagged, frozen=True):
    """A move for a person, whoever's turn it is. Without `hand` or `spot` it goes to their next unmarked hand."""

    person: int
    move: str  # a move's token, "aim", "insure" or "clear"
    hand: Index | None = None
    spot: Index | None = None


class Settle(Tagged, frozen=True):
    """Ends a round by results. The unmarked have lost, or won if the dealer is bust, as `dealer_bust` can say."""

    number: int | None = None
    dealer_bust: bool = False


class ChangeCard(Tagged, frozen=True):
    place: Place
    index: int
    card: Card | None
    deal: int | None = None


class ChangeTotal(Tagged, frozen=True):
    place: Place
    total: Declared
    deal: int | None = None


class ChangeInsurance(Tagged, frozen=True):
    seat: int
    deal: int | None = None


class ClearSeat(Tagged, frozen=True):
    seat: int  # -1 is the dealer
    deal: int | None = None


class MissedStand(Tagged, frozen=True):
    place: Place
    index: int
    deal: int | None = None


class MissedBlackjack(Tagged, frozen=True):
    then: Play | ChangeCard


class AnotherDeck(Tagged, frozen=True):
    then: Play | ChangeCard | MissedBlackjack | Settle


class Shuffle(Tagged, frozen=True):
    pass


class SetEntry(Tagged, frozen=True):
    entry: WayOfEntry


class LowerStakes(Tagged, frozen=True):
    pass


class Credit(Tagged, frozen=True):
    pass


class ChangeRules(Tagged, frozen=True):
    """Changes house rules. It holds only the keys that were changed, so that a stale form undoes nothing."""

    changes: dict[str, str]


class End(Tagged, frozen=True):
    pass


class Reopen(Tagged, frozen=True):
    pass


class Join(Tagged, frozen=True):
    name: str
    after: int


class SetPresence(Tagged, frozen=True):
    person: int
    presence: Presence


class MoveSeat(Tagged, frozen=True):
    person: int
    after: int


class SwapSeats(Tagged, frozen=True):
    person: int
    other: int


class Rename(Tagged, frozen=True):
    person: int
    name: str


class PassDeal(Tagged, frozen=True):
    person: int


class Buy(Tagged, frozen=True):
    person: int
    chips: int


class Recount(Tagged, frozen=True):
    person: int
    pile: int


class Difference(StrEnum):
    """What becomes of a count that does not add up."""

    REFUSE = auto()
    SHARE = auto()
    HOUSE = auto()


class Count(Tagged, frozen=True):
    piles: tuple[tuple[int, int], ...]  # each person at the table, and their chips
    difference: Difference = Difference.REFUSE
    ends: bool = False


class SetKitty(Tagged, frozen=True):
    """Answers whether everyone paid for their chips, into a kitty."""

    kitty: bool


class NoteHandovers(Tagged, frozen=True):
    handovers: tuple[Handover, ...]


class WithdrawHandover(Tagged, frozen=True):
    handover: Handover


class Correct(Tagged, frozen=True):
    """Puts a settled round back on the felt, until `Confirm` or `Cancel`."""

    number: Number


class Confirm(Tagged, frozen=True):
    note: str = ""


class Cancel(Tagged, frozen=True):
    pass


class Void(Tagged, frozen=True):
    number: Number
    note: str = ""
    version: int | None = None


class Restore(Tagged, frozen=True):
    """Lets a voided or ruled round stand by its hands again."""

    number: Number
    note: str = ""
    version: int | None = None


class Ruling(Tagged, frozen=True):
    """Sets each seat's net by hand, in tenths of a chip, which cover the halves and fifths that the game makes."""

    number: Number
    tenths: tuple[Number, ...]
    note: str
    version: int | None = None


Mend = ChangeCard | ChangeTotal | ChangeInsurance | ClearSeat | MissedStand
InRound = Play | Mark | Settle | Mend | MissedBlackjack | AnotherDeck
Seating = Join | SetPresence | MoveSeat | SwapSeats | Rename | PassDeal
Piles = Buy | Recount | Count
Rebooking = Void | Restore | Ruling
Paying = SetKitty | NoteHandovers | WithdrawHandover
Setting = Shuffle | SetEntry | LowerStakes | Credit | ChangeRules | Paying | End | Reopen
Action = (
    Deal | SetStake | SetSpots | Misdeal | InRound | Seating | Piles | Correct | Confirm | Cancel | Rebooking | Setting
)


class Undo(Tagged, frozen=True):
    pass


class Key(Tagged, frozen=True):
    """A key as pressed. What it means depends on the table when its turn comes."""

    key: str


Tap = Action | Undo | Key
