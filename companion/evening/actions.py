"""Everything that can happen in an evening. The log and the export store these as JSON, tagged by `do`."""

import re
from typing import Annotated

import msgspec

from companion.evening.table import Presence
from companion.game.amounts import LARGEST_NUMBER
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.mending import Spot
from companion.game.moves import Declared
from companion.game.rules import MOST_DECKS, Rules

LONGEST_NOTE = 200
Note = Annotated[str, msgspec.Meta(max_length=LONGEST_NOTE)]
Amount = Annotated[int, msgspec.Meta(ge=-1000 * LARGEST_NUMBER, le=1000 * LARGEST_NUMBER)]


def _hyphenated(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower()


class Tagged(msgspec.Struct, frozen=True, tag_field="do", tag=_hyphenated, forbid_unknown_fields=True):
    pass


class Open(Tagged, frozen=True):
    names: tuple[str, ...]
    rules: Rules


class Deal(Tagged, frozen=True):
    pass


class Play(Tagged, frozen=True):
    move: str


class SetStake(Tagged, frozen=True):
    person: int
    stake: int


class ChangeCard(Tagged, frozen=True):
    spot: Spot
    card: Card | None


class ChangeTotal(Tagged, frozen=True):
    spot: Spot
    total: Declared


class MissedStand(Tagged, frozen=True):
    spot: Spot


class MissedBlackjack(Tagged, frozen=True):
    move: str


class AnotherDeck(Tagged, frozen=True):
    then: Play | ChangeCard | MissedBlackjack


class Misdeal(Tagged, frozen=True):
    pass


class Shuffle(Tagged, frozen=True):
    pass


class EnterTotals(Tagged, frozen=True):
    on: bool


class HideTotals(Tagged, frozen=True):
    on: bool


class LowerStakes(Tagged, frozen=True):
    pass


class Credit(Tagged, frozen=True):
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


class Rename(Tagged, frozen=True):
    person: int
    name: str


class Buy(Tagged, frozen=True):
    person: int
    chips: int


class Recount(Tagged, frozen=True):
    person: int
    pile: int


class PassDeal(Tagged, frozen=True):
    person: int


class ChangeRules(Tagged, frozen=True):
    rules: Rules


class SeatAsPlayed(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stake: int
    insured: bool
    hands: Annotated[tuple[Hand, ...], msgspec.Meta(min_length=1, max_length=4)]


class Correct(Tagged, frozen=True):
    number: Amount
    dealer: Hand
    seats: tuple[SeatAsPlayed, ...]
    decks: Annotated[int, msgspec.Meta(ge=1, le=MOST_DECKS)]
    peek_missed: bool = False
    note: Note = ""


class Void(Tagged, frozen=True):
    number: Amount
    note: Note = ""


class Ruling(Tagged, frozen=True):
    """`tenths` is each seat's net in tenths of a chip, which covers the halves and fifths that the game makes."""

    number: Amount
    tenths: tuple[Amount, ...]
    note: Note


class End(Tagged, frozen=True):
    pass


class Reopen(Tagged, frozen=True):
    pass


InRound = Play | ChangeCard | ChangeTotal | MissedStand | MissedBlackjack | AnotherDeck
Seating = Join | SetPresence | MoveSeat | Rename | Buy | Recount | PassDeal
Amendment = Correct | Void | Ruling
Setting = Shuffle | EnterTotals | HideTotals | LowerStakes | Credit | ChangeRules | End | Reopen
Action = Deal | SetStake | Misdeal | InRound | Seating | Amendment | Setting


class Undo(Tagged, frozen=True):
    pass


class Key(Tagged, frozen=True):
    """A key as pressed. What it means depends on the table when its turn comes."""

    key: str


Tap = Action | Undo | Key
