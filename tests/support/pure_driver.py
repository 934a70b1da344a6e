"""Keeps score in memory, with no database and no sentences."""

from contextlib import contextmanager
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.apply import apply
from companion.evening.chips import orders
from companion.evening.controls import offers
from companion.evening.controls.keyboard import meaning
from companion.evening.events import Effect
from companion.evening.faults import TableFault
from companion.evening.play.seating import open_table
from companion.evening.table import Table
from companion.game.moves import WayOfEntry
from companion.game.refusal import Faults, Reason, Refused

# Against a dealer's 18.
_HANDS = {"+": "t t s", "-": "t 7 s", "=": "t 8 s", "B": "a t"}


def keys(text):
    return [do.Key(key) for key in text.split()]


class State(NamedTuple):
    revision: int
    table: Table
    orders: tuple = ()


class Answer(NamedTuple):
    state: State
    fault: Faults | None
    offered: list


class MemoryEvening:
    """Stands in for a stored evening."""

    def __init__(self, opening):
        self.effects = [Effect(open_table(opening))]
        self.latest = State(1, self.effects[0].table)

    def state(self):
        return self.latest

    def revision(self):
        return self.latest.revision

    def record(self, number):
        return next((e.record for e in reversed(self.effects) if e.record and e.record.number == number), None)

    @contextmanager
    def changing(self):
        yield MemoryTransaction(self)


class MemoryTransaction:
    def __init__(self, evening):
        self.evening, self.seen = evening, evening.revision()

    @property
    def state(self):
        return self.evening.latest

    def enter(self, action):
        revision, table, shown = self.state
        effect = apply(table, action, self.evening.record)
        shown = orders.after_entry(shown, table, effect, revision + 1, self.seen)
        self.evening.effects.append(effect)
        self.evening.latest = State(revision + 1, effect.table, shown)

    def undo(self):
        effects, revision = self.evening.effects, self.state.revision + 1
        if len(effects) == 1:
            raise Refused(TableFault.NOTHING_TO_UNDO)
        undone = effects.pop()
        shown = orders.after_undo(self.state.orders, effects[-1].table, undone, revision, self.seen)
        self.evening.latest = State(revision, effects[-1].table, shown)


class Driver:
    """Plays an evening in the words of someone at the table."""

    def __init__(self, names, rules, entry="cards"):
        self.evening = self.log = MemoryEvening(do.Open(tuple(names), rules, WayOfEntry(entry)))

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
    def orders(self):
        state = self.log.state()
        return [(state.table.names[order.person], order.chips) for order in state.orders]

    def __getitem__(self, name):
        return next(person for person in self.table.people if person.name == name)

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
                        return self.answer(state, refusal, offered)
        return self.answer(self.log.state(), None, [])

    def answer(self, state, refusal, offered):
        return Answer(state, refusal and refusal.fault, offered)

    def do(self, *tapped):
        answer = self.send(*tapped)
        assert not answer.fault, answer
        return answer

    def refused(self, tap):
        """The answer to a tap that must be refused, and must change nothing."""
        before = self.log.state()
        answer = self.send(tap)
        assert answer.fault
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
