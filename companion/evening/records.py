"""What the books keep: settled rounds, and money that has changed hands."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from companion.game import stars
from companion.game.amounts import ZERO
from companion.game.payout import SeatResult
from companion.game.round import Round

# Chips come from a person, known by an id from 1 up, or from one of these.
HOUSE = 0
BOX = -1  # those that are not in the game yet

Party = int | None  # a person, or else the kitty or the house pile


class Status(StrEnum):
    PLAYED = auto()
    CORRECTED = auto()
    RULED = auto()
    VOIDED = auto()


@dataclass(frozen=True)
class Record:
    """A settled round and a result for each seat. They are stored, so that no later referee changes them."""

    number: int
    dealer: int
    stint: int
    round: Round
    results: tuple[SeatResult, ...]
    status: Status = Status.PLAYED
    version: int = 0  # goes up with each correction

    @property
    def nets(self) -> tuple[Fraction, ...]:
        return tuple(result.net for result in self.results)

    @property
    def bank(self) -> int:
        return self.dealer if self.round.rules.dealer_banks else HOUSE

    def net_of(self, person: int) -> Fraction:
        return sum((self.results[index].net for index in self.round.seats_of(person)), ZERO)

    @property
    def scorers(self) -> list[int]:
        """Those for whom `gain_of` tells the round: its players, and under stars its dealer too."""
        return [*self.round.players, *([self.dealer] if self.round.rules.for_stars else [])]

    def gain_of(self, person: int) -> Fraction:
        """What the round adds to a scorer's total: their net, or the stars that they earned."""
        if not self.round.rules.for_stars:
            return self.net_of(person)
        if person == self.dealer:
            return Fraction(stars.of_dealer(self.results))
        return Fraction(sum(map(self.stars_of_seat, self.round.seats_of(person))))

    def stars_of_seat(self, index: int) -> int:
        return stars.of_seat(self.results[index])

    def gains_over(self, old: "Record") -> tuple[tuple[int, Fraction], ...]:
        """Each scorer whose total moves when this replaces `old`, and by how much."""
        gains = ((person, self.gain_of(person) - old.gain_of(person)) for person in old.scorers)
        return tuple(gain for gain in gains if gain[1])


class Unit(NamedTuple):
    """The smallest unit of a currency: a cent is ("EUR", 2)."""

    currency: str
    decimals: int


class Purpose(StrEnum):
    CASH_OUT = auto()  # paid on leaving early
    CLOSING = auto()  # paid at the end
    BROUGHT_FORWARD = auto()  # not paid: owed since an earlier evening, and netted into this one
    CARRIED_ON = auto()  # not paid: netted into a later evening, and so no longer owed here
    PART = auto()  # some of a payment that is due at the end
    TOP_UP = auto()  # paid into the kitty or out of it, because the chips' price changed


@dataclass(frozen=True)
class Handover:
    """Money from a payer to a payee, paid or due, in the currency's smallest unit."""

    payer: Party
    payee: Party
    amount: int
    currency: str
    purpose: Purpose

    @property
    def is_with_kitty(self) -> bool:
        return None in (self.payer, self.payee)

    @property
    def is_carried(self) -> bool:
        """Whether it is a debt moved between evenings. Both note it, so neither can withdraw it alone."""
        return self.purpose in (Purpose.BROUGHT_FORWARD, Purpose.CARRIED_ON)
