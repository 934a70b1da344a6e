"""Chips that come into the game, and piles that are counted."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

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
    """What is found is set against the house pile."""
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
    """In equal whole chips. An odd one comes off the largest pile or goes on the smallest, and none goes below 0."""
    evened = {}
    for done, (person, pile) in enumerate(sorted(piles.items(), key=lambda each: each[1])):
        share = min(extra // (len(piles) - done), pile)
        evened[person], extra = pile - share, extra - share
    return evened
