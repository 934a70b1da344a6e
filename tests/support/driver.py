"""Keeps score on a real database, and reads the screen's sentences."""

import io
from contextlib import closing
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.controls import offers
from companion.evening.events import Effect
from companion.game.moves import WayOfEntry
from companion.game.refusal import Faults
from companion.store import database
from companion.store.evenings import catalogue, starting
from companion.store.exchange import evening_file, importing
from companion.store.formats.tables import TABLE
from companion.store.log import history, rows
from companion.store.log.entries import Log, State
from companion.store.log.rows import Step
from companion.words import refusals
from companion.words.evening import events
from companion.words.table import actions, orders
from tests.support.pure_driver import Driver


def opened(folder):
    database.prepare(folder)
    return closing(database.connect(folder))


class Answer(NamedTuple):
    state: State
    fault: Faults | None
    offered: list
    refusal: str
    offers: dict  # by label


class Scorekeeper(Driver):
    def __init__(self, db, id):
        self.db, self.id, self.log = db, id, Log(db, id)

    @classmethod
    def start(cls, db, names, rules, entry="cards"):
        return cls(db, starting.start(db, do.Open(tuple(names), rules, WayOfEntry(entry))).id)

    @classmethod
    def importing(cls, db, content):
        contents = importing.check(evening_file.read(io.BytesIO(content)))
        importing.take(db, contents)
        return cls(db, contents.evenings[0].id)

    @property
    def evening(self):
        return catalogue.find(self.db, self.id)

    @property
    def lines(self):
        return orders.lines(*self.log.state()[1:3])

    @property
    def said(self):
        """Every line about chips on the screen, those that only recall too."""
        return [line.whole for line in self.lines]

    @property
    def last_event(self):
        query = "SELECT told FROM entries WHERE evening = ? ORDER BY seq DESC LIMIT 1"
        [told] = self.log.db.execute(query, [self.log.id]).fetchone()
        return events.tell(self.table, rows.told_in(told).events if told else ())

    @property
    def story(self):
        """The whole history, less the entry numbers that an undo uses up."""
        return [moment[1:] for moment in history.oldest_first(self.log)]

    def exported(self):
        return evening_file.export_json(self.db, self.evening).encode()

    def answer(self, state, refusal, offered):
        said = refusals.say(refusal, state.table) if refusal else ""
        return Answer(*super().answer(state, refusal, offered), said, self.labelled(offered))

    def labelled(self, offered):
        return {actions.offer(self.table, action): action for action in offered}

    def offered(self):
        return self.labelled(offers.for_the_table(self.table))

    def accept(self, words, offered=None):
        """Takes the one offer whose label has these words."""
        [action] = [action for label, action in (offered or self.offered()).items() if words in label]
        return self.do(action)


def steps_of(log):
    return [Step(at, action, Effect(TABLE.loads(table), *told)) for at, action, table, *told in log.standing()]
