"""Keeps score on a real database, in the words of someone at the table."""

import io
from contextlib import closing
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.controls import offers
from companion.evening.controls.keyboard import meaning
from companion.game.moves import WayOfEntry
from companion.game.refusal import Reason, Refused
from companion.store import database
from companion.store.evenings import catalogue, starting
from companion.store.exchange import evening_file, importing
from companion.store.log import history
from companion.store.log.entries import Log, State
from companion.words import refusals
from companion.words.evening import events
from companion.words.table import actions, orders

# Against a dealer's 18.
_HANDS = {"+": "t t s", "-": "t 7 s", "=": "t 8 s", "B": "a t"}


def opened(folder):
    database.prepare(folder)
    return closing(database.connect(folder))


def keys(text):
    return [do.Key(key) for key in text.split()]


class Answer(NamedTuple):
    state: State
    refusal: str = ""
    offers: dict | None = None


class Scorekeeper:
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
    def table(self):
        return self.log.state().table

    @property
    def dealer(self):
        return self.table.dealer.name

    @property
    def totals(self):
        return {person.name: person.chips for person in self.table.people}

    @property
    def stakes(self):
        table = self.table
        return {person.name: table.stakes_of(person)[0] for person in table.players}

    @property
    def lines(self):
        return orders.lines(*self.log.state()[1:3])

    @property
    def said(self):
        """Every line about chips on the screen, those that only recall too."""
        return [line.whole for line in self.lines]

    @property
    def orders(self):
        state = self.log.state()
        return [(state.table.names[order.person], order.chips) for order in state.orders]

    @property
    def last_event(self):
        return events.tell(self.table, self.log.last_events())

    @property
    def story(self):
        """The whole history, less the entry numbers that an undo uses up."""
        return [moment[1:] for moment in history.oldest_first(self.log)]

    def __getitem__(self, name):
        return next(person for person in self.table.people if person.name == name)

    def exported(self):
        return evening_file.export_json(self.db, self.evening).encode()

    def send(self, *tapped):
        """Each tap is on the screen before the next. Stops at a refusal."""
        for tap in tapped:
            with self.evening.changing() as transaction:
                state = transaction.state
                action = meaning(state.table, tap)
                try:
                    if isinstance(action, do.Undo):
                        transaction.undo()
                    elif action:
                        transaction.enter(action)
                except Refused as refusal:
                    if refusal.reason is not Reason.HAND_ALREADY_ENDED:
                        offered = [] if action == do.Undo() else offers.after_refusal(state.table, action, refusal)
                        return Answer(state, refusals.say(refusal, state.table), self.labelled(offered))
        return Answer(self.log.state(), offers={})

    def do(self, *tapped):
        answer = self.send(*tapped)
        assert not answer.refusal, answer.refusal
        return answer

    def refused(self, tap):
        """The answer to a tap that must be refused, and must change nothing."""
        before = self.log.state()
        answer = self.send(tap)
        assert answer.refusal
        assert self.log.state() == before
        return answer

    def press(self, text):
        return self.do(*keys(text))

    def play(self, text):
        """A whole round by its keys, from the deal to the settlement."""
        assert self.press(f"enter {text}").state.table.round is None

    def rounds(self, *results):
        """Each round is a sign for each player: + wins, - loses, = pushes, B has blackjack."""
        for signs in results:
            self.play(f"8 {' '.join(_HANDS[sign] for sign in signs)}{' t' if set(signs) != {'B'} else ''}")

    def stake(self, **stakes):
        self.do(*(do.SetStake(self[name].id, stake) for name, stake in stakes.items()))

    def mark(self, name, presence):
        self.do(do.SetPresence(self[name].id, presence))

    def change_rules(self, **changes):
        return self.do(do.ChangeRules({key: str(value) for key, value in changes.items()}))

    def labelled(self, offered):
        return {actions.offer(self.table, action): action for action in offered}

    def offered(self):
        return self.labelled(offers.for_the_table(self.table))

    def accept(self, words, offered=None):
        """Takes the one offer whose label has these words."""
        [action] = [action for label, action in (offered or self.offered()).items() if words in label]
        return self.do(action)
