"""The state of an evening at one moment."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from typing import Any

from companion.game.amounts import ZERO
from companion.game.refusal import Reason, Refused
from companion.game.round import Round
from companion.game.rules import Rules


class Presence(StrEnum):
    PLAYING = auto()
    RESTING = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Person:
    """Under points, `chips` holds the points and nothing is handed out."""

    id: int
    name: str
    chips: Fraction
    handed: int  # at the start and bought since
    pile: int  # the real, whole chips in front of them
    stake: int
    bought: int = 0
    presence: Presence = Presence.PLAYING
    change: Fraction = ZERO  # in the last round

    @property
    def net(self) -> Fraction:
        return self.chips - self.handed


class Standing(StrEnum):
    """How a round stands in the books."""

    PLAYED = auto()
    CORRECTED = auto()
    RULED = auto()
    VOIDED = auto()


@dataclass(frozen=True)
class Record:
    """A settled round, as facts. `seated`, `nets` and `reasons` run with the round's seats."""

    number: int
    dealer: int
    stint: int
    seated: tuple[int, ...]
    round: Round
    nets: tuple[Fraction, ...]
    reasons: tuple[str, ...]
    standing: Standing = Standing.PLAYED


@dataclass(frozen=True)
class PayLine:
    """`sign` is 1 where the player gains, -1 where they lose, else 0."""

    order: str
    reason: str
    sign: int


@dataclass(frozen=True)
class Payout:
    """What stays on the screen between two rounds."""

    headline: str
    lines: tuple[PayLine, ...] = ()
    record: Record | None = None
    dealt_before_passing: int | None = None  # set if this round passed the deal


@dataclass(frozen=True)
class Table:
    rules: Rules
    people: tuple[Person, ...]  # clockwise, those who left too
    dealer_id: int
    house: Fraction = ZERO
    number: int = 1  # of the round in play, or about to be
    voided: int = 0
    stint: int = 0  # goes up each time the deal passes
    dealt: int = 0  # rounds that count in this stint
    by_totals: bool = False
    hide_totals: bool = False
    cards_used: int = 0  # since the shuffle; 0 asks for one
    least_decks: int = 1
    on_credit: bool = False
    ended: bool = False
    round: Round | None = None
    seated: tuple[int, ...] = ()  # who holds each seat of `round`
    payout: Payout | None = None

    def person(self, id: int) -> Person:
        for person in self.people:
            if person.id == id:
                return person
        raise Refused(Reason.SEATING, "That person is not part of this evening.")

    def with_person(self, id: int, **changes: Any) -> "Table":
        changed = replace(self.person(id), **changes)
        return replace(self, people=tuple(changed if person.id == id else person for person in self.people))

    @property
    def dealer(self) -> Person:
        return self.person(self.dealer_id)

    @property
    def from_dealers_left(self) -> list[Person]:
        """Everyone at the table but the dealer, resting or not."""
        start = self.people.index(self.dealer)
        others = (*self.people[start + 1 :], *self.people[:start])
        return [person for person in others if person.presence is not Presence.LEFT]

    @property
    def opponents(self) -> list[Person]:
        """Those who want to play, whether or not they can meet the minimum."""
        return [person for person in self.from_dealers_left if person.presence is Presence.PLAYING]

    @property
    def players(self) -> list[Person]:
        """Those whom the next round is dealt to."""
        return [person for person in self.opponents if not self.is_short(person)]

    @property
    def next_dealer(self) -> Person:
        return next(iter(self.opponents), self.dealer)

    @property
    def decks(self) -> int:
        decks = self.rules.decks_for(len(self.opponents) + 1)
        return max(decks, self.least_decks) if self.rules.decks == "auto" else decks

    @property
    def last_record(self) -> Record | None:
        """The round whose payout is on show."""
        return self.payout.record if self.payout else None

    @property
    def rounds_played(self) -> int:
        return self.number - 1 - self.voided

    def is_short(self, person: Person) -> bool:
        return self.rules.for_chips and person.chips < self.rules.min_stake

    def stake_of(self, person: Person) -> int:
        """Their last stake, held within the limits and dropped to what they have left."""
        if not self.rules.for_chips:
            return 1
        return max(self.rules.min_stake, min(person.stake, self.rules.max_stake, math.floor(person.chips)))

    def between_rounds(self) -> "Table":
        if self.round:
            raise Refused(Reason.OUT_OF_TURN, "That can be done only between rounds. Finish this one, or void it.")
        return self


@dataclass(frozen=True)
class Effect:
    """What an action did: the table after it, any round it settled or amended, and any words for the history."""

    table: Table
    record: Record | None = None
    words: str = ""
