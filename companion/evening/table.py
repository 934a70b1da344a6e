"""The state of an evening at one moment."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from typing import Any

from companion.evening.faults import TableFault
from companion.evening.records import HOUSE, Handover, Purpose, Record, Unit
from companion.game.amounts import ZERO
from companion.game.moves import WayOfEntry
from companion.game.refusal import Refused
from companion.game.round import Round
from companion.game.rules import Rules


class Presence(StrEnum):
    PLAYING = auto()
    SKIPPING = auto()  # one round only
    RESTING = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Person:
    """Someone who is or was at the table. Under points, `chips` holds the points and nothing is handed out."""

    id: int
    name: str
    chips: Fraction
    handed: int  # at the start and bought since
    pile: int  # the real, whole chips that are theirs between rounds
    stakes: tuple[int, ...]  # one for each spot
    bought: int = 0
    presence: Presence = Presence.PLAYING
    change: Fraction = ZERO  # in the last round
    played: int = 0  # rounds in which they played a hand or banked one

    @property
    def net(self) -> Fraction:
        return self.chips - self.handed

    @property
    def is_in(self) -> bool:
        return self.presence in (Presence.PLAYING, Presence.SKIPPING)


@dataclass(frozen=True)
class Stint:
    """One person's time as the dealer."""

    dealer: int
    number: int = 0
    dealt: int = 0  # rounds that count
    on_credit: bool = False


@dataclass(frozen=True)
class Correction:
    """A settled round, back on the felt. A `quick` one began at the payout, and is booked as soon as it is whole."""

    record: Record
    round: Round
    quick: bool = False


@dataclass(frozen=True)
class Table:
    rules: Rules
    people: tuple[Person, ...]  # clockwise, those who left too
    stint: Stint
    entry: WayOfEntry = WayOfEntry.CARDS
    house: Fraction = ZERO
    number: int = 1  # of the round in play, or about to be
    voided: int = 0
    deals: int = 0  # misdeals too, so that it tells one round on the felt from another
    passed_from: Stint | None = None  # the stint that the last round ended, until the next deal
    cards_used: int = 0  # since the shuffle; 0 asks for one
    least_decks: int = 1
    ended: bool = False
    round: Round | None = None  # in play
    correction: Correction | None = None
    payout: Record | None = None  # the round last settled or corrected, on show until the next deal
    misdealt: bool = False
    handovers: tuple[Handover, ...] = ()
    decimals: int = 0  # of the currency, as they were when the evening took it up; 0 without money
    # Each person's part of the house pile, in chips. None in an evening from before it was shared round by round.
    house_shares: tuple[tuple[int, Fraction], ...] | None = ()
    kitty: bool | None = None  # None until the table has said
    repriced: tuple[tuple[int, int], ...] = ()  # how much more each person's chips cost now than when they got them

    def person(self, id: int) -> Person:
        for person in self.people:
            if person.id == id:
                return person
        raise Refused(TableFault.STRANGER)

    def with_person(self, id: int, **changes: Any) -> "Table":
        changed = replace(self.person(id), **changes)
        return replace(self, people=tuple(changed if person.id == id else person for person in self.people))

    @property
    def names(self) -> dict[int, str]:
        return {person.id: person.name for person in self.people}

    @property
    def unit(self) -> Unit:
        return Unit(self.rules.currency, self.decimals)

    @property
    def on_felt(self) -> Round | None:
        """The round that keys go to: the one being corrected, or else the one in play."""
        return self.correction.round if self.correction else self.round

    @property
    def on_show(self) -> Round | None:
        """The round that keys go to, or else the one whose payout is shown."""
        return self.on_felt or (self.payout.round if self.payout else None)

    @property
    def dealt_by(self) -> int:
        """The id of the person who dealt the round on show. The deal may have passed since."""
        record = self.correction.record if self.correction else None if self.round else self.payout
        return record.dealer if record else self.dealer.id

    @property
    def bank(self) -> int:
        """Whose chips pay the round in play, or the next: the dealer's id, or HOUSE."""
        return self.dealer.id if self.rules.dealer_banks else HOUSE

    @property
    def dealer(self) -> Person:
        return self.person(self.stint.dealer)

    @property
    def seated(self) -> list[Person]:
        """Everyone at the table, clockwise."""
        return [person for person in self.people if person.presence is not Presence.LEFT]

    @property
    def from_dealers_left(self) -> list[Person]:
        """Everyone at the table but the dealer, resting or not."""
        start = self.people.index(self.dealer)
        others = (*self.people[start + 1 :], *self.people[:start])
        return [person for person in others if person.presence is not Presence.LEFT]

    @property
    def opponents(self) -> list[Person]:
        """Those who are in the game, whether or not they play the next round."""
        return [person for person in self.from_dealers_left if person.is_in]

    @property
    def players(self) -> list[Person]:
        """Those whom the next round is dealt to."""
        return [p for p in self.from_dealers_left if p.presence is Presence.PLAYING and not self.is_short(p)]

    @property
    def next_dealer(self) -> Person:
        return next(iter(self.opponents), self.dealer)

    @property
    def decks(self) -> int:
        decks = self.rules.decks_for(len(self.opponents) + 1)
        return max(decks, self.least_decks) if self.rules.decks == "auto" else decks

    @property
    def rules_in_force(self) -> Rules:
        """The rules, with the number of decks that this table is really using."""
        return replace(self.rules, decks=self.decks)

    @property
    def rounds_played(self) -> int:
        return self.number - 1 - self.voided

    def stars_on_show(self, person: int) -> Fraction:
        """The stars that this person earned in the round whose payout is shown."""
        return self.payout.gain_of(person) if self.payout and self.rules.for_stars else ZERO

    def handovers_for(self, *purposes: Purpose) -> list[Handover]:
        return [each for each in self.handovers if each.purpose in purposes]

    def is_short(self, person: Person) -> bool:
        """Whether this person is below the minimum stake. Never, when no rounds are entered."""
        return self.rules.for_chips and self.entry is not WayOfEntry.NONE and person.chips < self.rules.min_stake

    def stakes_of(self, person: Person) -> tuple[int, ...]:
        """Their last stakes, held within the limits and dropped to what they have left."""
        rules, wanted = self.rules, person.stakes[: self.rules.spots]
        if not rules.for_chips:
            return (1,) * len(wanted)
        stakes: list[int] = []
        for stake in wanted:
            left = math.floor(person.chips) - sum(stakes)
            if left >= rules.min_stake or not stakes:
                stakes.append(max(rules.min_stake, min(stake, rules.max_stake, left)))
        return tuple(stakes)

    def between_rounds(self) -> "Table":
        if self.correction:
            raise Refused(TableFault.CORRECTION_IS_OPEN, number=self.correction.record.number)
        if self.round:
            raise Refused(TableFault.ONLY_BETWEEN_ROUNDS)
        return self
