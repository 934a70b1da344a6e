"""What a player may ask for from their own phone: a stake, or to skip a round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.chips import bank
from companion.evening.controls.stakes import usual
from companion.evening.faults import TableFault
from companion.evening.play import dealing
from companion.evening.table import Person, Presence, Table
from companion.game.refusal import Refused

_MOST_OFFERED = 9


@dataclass(frozen=True)
class Wish:
    """A stake for one spot. With no `spot` it is about skipping: a `value` of 1 asks to, and 0 takes that back."""

    person: int
    spot: int | None
    value: int
    round: int  # the first that it may apply to

    @property
    def action(self) -> do.SetStake | do.SetPresence:
        if self.spot is None:
            return do.SetPresence(self.person, Presence.SKIPPING)
        return do.SetStake(self.person, self.value, self.spot)


class Granted(NamedTuple):
    table: Table
    granted: list[Wish]
    refused: dict[Wish, Refused]


def next_number(table: Table) -> int:
    """The number of the first round that is not dealt yet."""
    return table.number + (table.round is not None)


def as_if_between_rounds(table: Table) -> Table:
    """The table as if the round in play were over, for judging wishes. Its result may undo them."""
    return replace(dealing.to_next_number(table) if table.round else table, correction=None)


def grant(table: Table, wishes: Iterable[Wish]) -> Granted:
    """Applies the latest wish for each stake and skip, oldest first. None is applied while a round is on the felt."""
    granted, refused = [], {}
    for wish in _latest(w for w in wishes if w.round <= table.number) if table.on_felt is None else ():
        try:
            table = _granted(table, wish)
            granted.append(wish)
        except Refused as refusal:
            refused[wish] = refusal
    return Granted(table, granted, refused)


def stakes_to_offer(table: Table, person: Person, spot: int) -> list[int]:
    """The usual stakes that this person can afford on this spot, and their present one."""
    rules, stakes = table.rules, table.stakes_of(person)
    most = min(rules.max_stake, int(person.chips) - sum(stakes) + stakes[spot])
    return sorted({*usual(rules.min_stake, most, _MOST_OFFERED), stakes[spot]})


def due(table: Table, wishes: list[Wish]) -> list[Wish]:
    """The wishes that the next deal decides: each that may apply to it, and any older one on the same matter."""
    newest = {(w.person, w.spot): index for index, w in enumerate(wishes) if w.round <= next_number(table)}
    return [wish for index, wish in enumerate(wishes) if index <= newest.get((wish.person, wish.spot), -1)]


def for_a_later_round(table: Table, wishes: list[Wish]) -> list[Wish]:
    """The wishes that wait for the deal after next, because a deal before them has been undone."""
    return [wish for wish in _latest(wishes) if wish.round > next_number(table)]


def overrules(table: Table, action: do.Action, wish: Wish) -> bool:
    """Whether the scorekeeper has just decided the same matter, for the same round."""
    match action:
        case do.SetStake():
            mends_this_round = table.round is not None and action.person in table.round.players
            same_round = not mends_this_round and wish.round <= next_number(table)
            return same_round and (wish.person, wish.spot) == (action.person, action.spot)
        case do.SetPresence():
            return wish.person == action.person and (wish.spot is None or action.presence is Presence.LEFT)
    return False


def _latest(wishes: Iterable[Wish]) -> list[Wish]:
    last: dict[tuple[int, int | None], Wish] = {}
    for wish in wishes:
        last.pop((wish.person, wish.spot), None)
        last[wish.person, wish.spot] = wish
    return [wish for wish in last.values() if wish.spot is not None or wish.value]


def _granted(table: Table, wish: Wish) -> Table:
    """Applies one wish. Beyond the usual checks, it is refused if it would keep the next round from being dealt."""
    if table.ended:
        raise Refused(TableFault.ENDED)
    if not table.person(wish.person).is_in:
        raise Refused(TableFault.NOT_IN_THE_ROUND, person=wish.person)
    if wish.spot is not None and wish.spot < 0:
        raise Refused(TableFault.TABLE_MOVED_ON)
    after = apply.apply(table, wish.action).table
    if table.players and not after.players:
        raise Refused(TableFault.NOBODY_CAN_PLAY)
    if table.rules.for_chips and bank.exposure(after) > bank.exposure(table):
        bank.check_cover(after)
    return after
