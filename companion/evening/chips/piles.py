"""Buying chips, and counting the piles: by colour, and what to do when a count does not add up."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import events
from companion.evening.events import Effect, Event
from companion.evening.faults import TableFault
from companion.evening.money import house_pile
from companion.evening.table import Person, Table
from companion.game.amounts import LARGEST_NUMBER, ZERO
from companion.game.moves import WayOfEntry
from companion.game.refusal import Fault, Refused

LARGEST_PILE = 1000 * LARGEST_NUMBER


class Colour(StrEnum):
    WHITE = auto()
    RED = auto()
    BLUE = auto()
    GREEN = auto()
    BLACK = auto()
    YELLOW = auto()
    ORANGE = auto()
    PURPLE = auto()


ByColour = Mapping[Colour, int]


def worth_of_colours(values: ByColour, numbers: ByColour) -> int:
    """What a pile with these numbers of each colour comes to. A colour with no value counts nothing."""
    return sum(value * numbers.get(colour, 0) for colour, value in values.items())


class Mismatch(NamedTuple):
    counted: int
    surplus: int
    ways: tuple[do.Difference, ...]  # the likeliest first
    is_usual: bool  # nothing was entered and the house banks, so the difference is only what the house won or lost
    house: int  # what the house pile has gained over the evening, if it takes the difference

    @property
    def expected(self) -> int:
        return self.counted - self.surplus


def apply(table: Table, action: do.Piles) -> Effect:
    if not table.rules.for_chips:
        raise Refused(Fault.NO_STAKES)
    match action:
        case do.Buy():
            return _buy(table, table.person(action.person), action.chips)
        case do.Recount():
            person = table.between_rounds().person(action.person)
            _check_amount(action.pile, 0, LARGEST_PILE)
            table = _with_pile(table, person, action.pile)
            found = table.person(person.id).chips - person.chips
            return Effect(table, (events.Recounted(person.id, action.pile, found),))
        case do.Count():
            return _count(table.between_rounds(), action)


def mismatch(table: Table, counted: Mapping[int, int]) -> Mismatch | None:
    extra = surplus(table, counted)
    if not extra:
        return None
    has_house = not table.rules.dealer_banks
    ways = (do.Difference.HOUSE, do.Difference.SHARE) if has_house else (do.Difference.SHARE,)
    house = in_the_house_pile(table) - gained(table, counted)
    return Mismatch(sum(counted.values()), extra, ways, has_house and table.entry is WayOfEntry.NONE, house)


def ends_with_a_count(table: Table) -> bool:
    return table.entry is WayOfEntry.NONE and not table.ended


def surplus(table: Table, piles: Mapping[int, int]) -> int:
    """How many more chips these piles hold than they should, allowing for any that were counted alone before."""
    found = gained(table, piles)
    return found - (in_the_house_pile(table) if table.rules.dealer_banks else round(house_pile.unshared(table)))


def gained(table: Table, piles: Mapping[int, int]) -> int:
    """How many more chips these piles hold than the books have in them."""
    return sum(pile - max(table.person(person).pile, 0) for person, pile in piles.items())


def in_the_house_pile(table: Table) -> int:
    """The whole chips that were handed out and are in nobody's pile."""
    return sum(person.handed - person.pile for person in table.people)


def _check_amount(amount: int, lowest: int, highest: int) -> None:
    if not lowest <= amount <= highest:
        raise Refused(TableFault.CHIPS_LIMITS, lowest=lowest, highest=highest)


def _buy(table: Table, person: Person, chips: int) -> Effect:
    _check_amount(chips, 1, LARGEST_NUMBER)
    bought = table.with_person(
        person.id,
        chips=person.chips + chips,
        handed=person.handed + chips,
        bought=person.bought + chips,
        pile=person.pile + chips,
    )
    return Effect(bought, (events.Bought(person.id, chips),))


def _with_pile(table: Table, person: Person, pile: int) -> Table:
    """Sets a person's pile to what was counted, and books the difference against the house pile."""
    # Someone in debt has an empty pile, and counting it does not forgive the debt.
    difference = pile - max(person.pile, 0)
    # A banker's pile can stand a little above their exact total, which a count must not take below zero.
    found = max(Fraction(difference), min(-person.chips, ZERO))
    # With nothing else entered, being counted is the only sign of having played.
    played = max(person.played, int(table.entry is WayOfEntry.NONE))
    table = table.with_person(person.id, chips=person.chips + found, pile=person.pile + difference, played=played)
    return replace(table, house=table.house - found)


def _count(table: Table, count: do.Count) -> Effect:
    piles = dict(count.piles)
    if len(piles) != len(count.piles) or not {person.id for person in table.seated} <= piles.keys():
        raise Refused(TableFault.COUNT_EVERYONE)
    for pile in piles.values():
        _check_amount(pile, 0, LARGEST_PILE)
    extra = surplus(table, piles)
    if extra and count.difference is do.Difference.REFUSE:
        raise Refused(TableFault.COUNT_IS_OVER if extra > 0 else TableFault.COUNT_IS_SHORT, chips=abs(extra))
    shared = bool(extra) and count.difference is do.Difference.SHARE
    before = table
    for id, pile in (_shared(piles, extra) if shared else piles).items():
        table = _with_pile(table, table.person(id), pile)
    people = (replace(person, change=person.chips - before.person(person.id).chips) for person in table.people)
    told: list[Event] = [events.Counted(count.piles, extra, shared)]
    if count.ends and not table.ended:
        told.append(events.Ended())
    return Effect(replace(table, people=tuple(people), payout=None, ended=table.ended or count.ends), tuple(told))


def _shared(piles: Mapping[int, int], extra: int) -> dict[int, int]:
    """The piles less equal whole shares of `extra`, none below 0. Odd chips leave the largest or join the smallest."""
    evened = {}
    for done, (person, pile) in enumerate(sorted(piles.items(), key=lambda each: each[1])):
        share = min(extra // (len(piles) - done), pile)
        evened[person], extra = pile - share, extra - share
    return evened
