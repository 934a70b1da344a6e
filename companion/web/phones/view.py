"""What the watch page shows, to anyone and to the phone of one seat."""

import hashlib
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from flask import abort, render_template, session

from companion.evening.phones import own_turn, visibility, wishes
from companion.evening.records import Record
from companion.evening.table import Person, Table
from companion.game.moves import WayOfEntry
from companion.game.round import Round
from companion.store.evenings import catalogue
from companion.store.evenings.evening import Evening
from companion.store.log.entries import State
from companion.store.phones import claims, watch_links
from companion.store.phones.wishes import granted, stamp, waiting
from companion.web.context import db
from companion.web.phones import seats
from companion.web.phones.finale import Finale, finale
from companion.words import language
from companion.words.phones import watching
from companion.words.table import orders


def open_watched(token: str) -> Evening:
    evening = catalogue.find_watched(db(), token)
    if evening is None:
        abort(404, watching.link_is_dead())
    return evening


def this_phone() -> str:
    """The asking phone's id, which is empty until it has opened a watch page."""
    return str(session.get("phone", ""))


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


class WatchScreen:
    """The watch page. Making one reads only what its `tag` needs, which is all that most polls ask for."""

    def __init__(self, evening: Evening) -> None:
        self.evening, self.token = evening, evening.watch_token
        self.taken = claims.by_person(evening)
        self.seat = claims.seat_of(evening, this_phone())
        self.may_wish, self.may_hint = claims.may_wish(evening.db), claims.may_hint(evening.db)
        self.has_next = watch_links.next_evening(evening.db, evening) is not None
        facts = (evening.revision(), stamp(evening), list(self.taken), self.seat, self.may_wish, self.has_next)
        self.tag = digest(*facts, self.may_hint, language.code())

    @cached_property
    def logged(self) -> State:
        return self.evening.state()

    @cached_property
    def table(self) -> Table:
        return self.evening.shown(self.logged).table

    @property
    def sides(self) -> dict[str, list[seats.WatchedSeat]]:
        return seats.sides(self.table, orders.lines(self.table, self.logged.orders))

    @property
    def finale(self) -> Finale | None:
        return finale(self.evening, self.table) if self.table.ended else None

    @property
    def scores_are_known(self) -> bool:
        return self.table.entry is not WayOfEntry.NONE or self.table.ended

    @property
    def dealer(self) -> Person:
        return self.table.person(self.table.dealt_by)

    def hands_of(self, person: Person) -> list[visibility.Seen]:
        return [] if self.table.ended else list(visibility.hands_of(self.table, person.id))

    def stakes_of(self, person: Person) -> tuple[int, ...]:
        return seats.stakes_of(self.table, person)

    @cached_property
    def mine(self) -> "OwnSeat | None":
        return OwnSeat(self, self.seat) if self.seat in self.table.names else None

    def render(self, template: str, **more: object) -> str:
        language.use_terms(self.table.rules.words)
        return render_template(template, screen=self, table=self.table, **more)

    def as_json(self) -> dict[str, Any]:
        return {"tag": self.tag, "html": self.render("phones/live.html"), "follow": self.has_next and self.table.ended}


@dataclass
class OwnSeat:
    screen: WatchScreen
    id: int

    @property
    def person(self) -> Person:
        return self.screen.table.person(self.id)

    @cached_property
    def last_result(self) -> tuple[Record, Fraction] | None:
        """The round last settled and their net or stars in it, if they had a part in it."""
        record = self.screen.evening.record(self.screen.table.number - 1)
        if record is None or self.id not in (record.bank, *record.scorers):
            return None
        return record, -sum(record.nets, Fraction()) if self.id == record.bank else record.gain_of(self.id)

    @property
    def to_decide(self) -> Round | None:
        """The round to give them a hint on, if it is their turn and their cards are no secret."""
        return own_turn.to_decide(self.screen.table, self.id) if self.screen.may_hint else None

    @property
    def may_tell_cards(self) -> bool:
        """Whether they can have a hint by telling the phone their cards."""
        return self.screen.may_hint and own_turn.must_tell(self.screen.table, self.id)

    @cached_property
    def _coming(self) -> wishes.Granted:
        table = wishes.as_if_between_rounds(self.screen.logged.table)
        return granted(self.screen.evening, table)

    @property
    def next_number(self) -> int:
        return self._coming.table.number

    @property
    def may_choose(self) -> bool:
        """Whether to offer a stake and a skip. The scorekeeper's own word on who plays is not the phone's to undo."""
        table = self._coming.table
        plays = self.skips or table.person(self.id) in table.players
        return self.screen.may_wish and plays and not table.ended and table.entry is not WayOfEntry.NONE

    @property
    def skips(self) -> bool:
        return any(wish.person == self.id and wish.spot is None for wish in self._coming.granted)

    @property
    def has_asked(self) -> bool:
        return any(wish.person == self.id for wish in self._coming.granted)

    @property
    def waits_for(self) -> int | None:
        """The round that a stake or skip of theirs is for, if that is not the next."""
        later = wishes.for_a_later_round(self._coming.table, list(waiting(self.screen.evening).values()))
        return next((wish.round for wish in later if wish.person == self.id), None)

    @property
    def spots(self) -> list[tuple[int, list[int]]]:
        """For the next deal: each spot's stake, and those to choose from."""
        table = self._coming.table
        person = table.person(self.id)
        stakes = table.stakes_of(person) if table.rules.for_chips else ()
        return [(stake, wishes.stakes_to_offer(table, person, spot)) for spot, stake in enumerate(stakes)]

    @property
    def lapsed(self) -> list[str]:
        """Why something that they asked for will not happen."""
        refused = {} if self.screen.table.ended else self._coming.refused
        return [watching.refusal(why, self.screen.table) for wish, why in refused.items() if wish.person == self.id]
