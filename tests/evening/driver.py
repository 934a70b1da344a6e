"""Keeps score on a real database, in the words of someone at the table."""

import io
import secrets
from contextlib import closing

import pytest

from companion.evening import actions as do
from companion.evening import offers
from companion.game.presets import parse_rules
from companion.store import archive, database, evenings, history, taps
from companion.store.log import Log

# Against a dealer's 18.
_HANDS = {"+": "t t s", "-": "t 7 s", "=": "t 8 s", "B": "a t"}


def opened(folder):
    database.prepare(folder)
    return closing(database.connect(folder))


def keys(text):
    return [do.Key(key) for key in text.split()]


def batch(after, *tapped):
    return taps.Batch(after, [taps.QueuedTap(secrets.token_hex(8), tap) for tap in tapped])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def db(folder):
    with opened(folder) as db:
        yield db


@pytest.fixture
def start(db):
    return lambda names="North East South", **rules: Scorekeeper.start(db, names.split(), parse_rules(rules))


class Scorekeeper:
    def __init__(self, db, id):
        self.db, self.id, self.log = db, id, Log(db, id)

    @classmethod
    def start(cls, db, names, rules):
        return cls(db, evenings.start(db, do.Open(tuple(names), rules)))

    @classmethod
    def importing(cls, db, content):
        return cls(db, archive.import_json(db, io.BytesIO(content)))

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
        return {person.name: table.stake_of(person) for person in table.players}

    @property
    def orders(self):
        return [line.order for line in self.table.payout.lines]

    @property
    def story(self):
        """The whole history, less the entry numbers that an undo uses up."""
        return [moment[1:] for moment in history.oldest_first(self.log)]

    def __getitem__(self, name):
        return next(person for person in self.table.people if person.name == name)

    def exported(self):
        return archive.export_json(self.db, evenings.find(self.db, self.id)).encode()

    def send(self, *tapped):
        return taps.receive(self.log, batch(self.log.revision(), *tapped))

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

    def offered(self):
        return dict(offers.for_the_table(self.table))

    def accept(self, words, ways_on=None):
        """Takes the one offer whose label has these words."""
        [action] = [action for label, action in ways_on or self.offered().items() if words in label]
        return self.do(action)
