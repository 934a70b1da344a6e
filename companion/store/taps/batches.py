"""Takes a device's queue of taps in order, each at most once, and stops at the first that cannot be taken."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import msgspec

from companion.evening import actions as do
from companion.evening.controls import keyboard, offers
from companion.game.refusal import Reason, Refused
from companion.store.database import writing
from companion.store.evenings.evening import Evening, Transaction
from companion.store.log.entries import Log, State
from companion.store.taps import receipts
from companion.store.taps.receipts import WhyNoEntry
from companion.store.taps.scorekeepers import Scorekeepers
from companion.words import refusals
from companion.words.table import actions
from companion.words.table.taps import moved_on, revoked, was_following

MOST_TAPS_IN_A_BATCH = 200

Id = Annotated[str, msgspec.Meta(min_length=1, max_length=64)]


class QueuedTap(msgspec.Struct):
    id: Id
    tap: do.Tap
    after: int | None = None  # in place of the batch's
    device: Id | None = None  # the id that the device had when this was tapped
    takes_back: Id | None = None  # an Undo of that tap alone, which may or may not have arrived
    waited: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0  # seconds since it was tapped


class Batch(msgspec.Struct):
    """A device's queued taps. `after` is the revision that was on the screen when the first was tapped."""

    after: int
    taps: Annotated[list[QueuedTap], msgspec.Meta(max_length=MOST_TAPS_IN_A_BATCH)]


class Sender(NamedTuple):
    """A device with the table on its screen. A plain script is not one: it cannot be asked to take over."""

    device: str
    name: str
    scorekeepers: Scorekeepers
    can_be_revoked: bool = True


class Halt(NamedTuple):
    """The first tap that was not taken. To be taken after all, it and those behind it need new ids."""

    tap: str
    why: WhyNoEntry


@dataclass
class Answer:
    state: State
    halted: Halt | None = None
    refusal: str = ""
    offers: list[do.Action] = field(default_factory=list)
    undone: str = ""
    took_over: bool = False
    settled_nothing: bool = False
    meaningless_keys: list[str] = field(default_factory=list)


def receive(evening: Evening, batch: Batch, sender: Sender | None = None) -> Answer:
    """Takes the batch, and answers only once every accepted tap is on the disk."""
    with evening.changing() as transaction:
        return _Receiver(evening, transaction, sender).take_all(batch)


class _Receiver:
    def __init__(self, evening: Evening, transaction: Transaction, sender: Sender | None) -> None:
        self.evening, self.transaction, self.sender = evening, transaction, sender
        self.answer = Answer(transaction.state)
        self.start = transaction.first_revision
        self.must_have_seen = receipts.last_by_others(evening, sender.device, self.start) if sender else self.start

    def take_all(self, batch: Batch) -> Answer:
        counted, waiting = self._skip_counted(batch.taps)
        taken_back = {queued.takes_back for queued in waiting}
        for queued in waiting:
            seen = max(counted, batch.after if queued.after is None else queued.after)
            if queued.id in taken_back or (queued.takes_back and self.evening.revision_of(queued.takes_back) is None):
                self._note(queued, WhyNoEntry.PASSED)
            elif self.evening.revision_of(queued.id) is None:
                self._judge(queued, seen)
            if self.answer.halted:
                break
        if self.sender and self.answer.state.revision > self.start:
            receipts.credit(self.evening, self.sender.device, self.start, self.answer.state.revision)
        # From the receipts, so that a retry names them too.
        outcomes = [(queued.tap, self._earlier_outcome(queued)) for queued in batch.taps]
        self.answer.settled_nothing = any(outcome is WhyNoEntry.NOTHING_SAID for _, outcome in outcomes)
        self.answer.meaningless_keys = [
            tap.key for tap, outcome in outcomes if isinstance(tap, do.Key) and outcome is WhyNoEntry.MEANINGLESS
        ]
        return self.answer

    def _skip_counted(self, taps: list[QueuedTap]) -> tuple[int, list[QueuedTap]]:
        """The revision of the last tap that was counted already, and the taps after it."""
        for index in reversed(range(len(taps))):
            if (revision := self.evening.revision_of(taps[index].id)) is not None:
                return revision, taps[index + 1 :]
        return 0, taps

    def _judge(self, queued: QueuedTap, seen: int) -> None:
        obstacle = self._earlier_outcome(queued) or self._obstacle(queued, seen)
        if obstacle is None:
            self._take(queued)
        elif obstacle not in (WhyNoEntry.PASSED, WhyNoEntry.MEANINGLESS, WhyNoEntry.NOTHING_SAID):
            self._halt(queued, obstacle, revoked() if obstacle is WhyNoEntry.REVOKED else moved_on())

    def _earlier_outcome(self, queued: QueuedTap) -> WhyNoEntry | None:
        receipt = receipts.find(self.evening, queued.id)
        if receipt and receipt.outcome is WhyNoEntry.REFUSED:
            # The same table refuses it again, in the same words.
            return None if receipt.revision == self.answer.state.revision else WhyNoEntry.MOVED
        return receipt.outcome if receipt else None

    def _obstacle(self, queued: QueuedTap, seen: int) -> WhyNoEntry | None:
        if sender := self.sender:
            if sender.can_be_revoked and queued.device not in (None, sender.device):
                return WhyNoEntry.REVOKED
            if sender.scorekeepers.rival(self.evening.id, sender.device):
                return WhyNoEntry.RIVAL
        # It is ahead of the log when a backup has been restored.
        return None if self.must_have_seen <= seen <= self.start else WhyNoEntry.MOVED

    def _take(self, queued: QueuedTap) -> None:
        answer, table = self.answer, self.answer.state.table
        action = keyboard.meaning(table, queued.tap)
        if action is None:
            return self._note(queued, WhyNoEntry.MEANINGLESS)
        try:
            self._enter(action, queued)
        except Refused as refusal:
            if refusal.reason is Reason.HAND_ALREADY_ENDED:
                return self._note(queued, WhyNoEntry.PASSED)
            if refusal.reason is Reason.NOTHING_SAID:
                return self._note(queued, WhyNoEntry.NOTHING_SAID)
            table = self.evening.shown(answer.state).table
            answer.offers = [] if isinstance(action, do.Undo) else offers.after_refusal(table, action, refusal)
            return self._halt(queued, WhyNoEntry.REFUSED, refusals.say(refusal, table))
        if sender := self.sender:
            answer.took_over |= sender.scorekeepers.appoint(self.evening.id, sender.device, sender.name)

    def _enter(self, action: do.Action | do.Undo, queued: QueuedTap) -> None:
        answer = self.answer
        if isinstance(action, do.Undo):
            answer.undone = actions.undone(answer.state.table.rules, self.transaction.undo(queued.id))
        else:
            self.transaction.enter(action, queued.id, queued.waited)
            answer.undone = ""
        answer.state = self.transaction.state

    def _halt(self, queued: QueuedTap, why: WhyNoEntry, sentence: str) -> None:
        self._note(queued, why)
        self.answer.halted = Halt(queued.id, why)
        self.answer.refusal = was_following() if why is WhyNoEntry.RIVAL else sentence

    def _note(self, queued: QueuedTap, outcome: WhyNoEntry) -> None:
        receipts.keep(self.evening, queued.id, outcome, self.answer.state.revision)


def credit_form(log: Log, device: str, tap: str) -> None:
    """Notes that this device made the form's entry, so that its own table is not taken to be out of date."""
    if (revision := log.revision_of(tap)) is not None:
        with writing(log.db):
            receipts.credit(log, device, revision - 1, revision)
