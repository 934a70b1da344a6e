"""Takes a device's queue of taps in order, each exactly once."""

from dataclasses import dataclass, field
from typing import Annotated

import msgspec

from companion.evening import actions as do
from companion.evening import keys, offers
from companion.game.refusal import Reason, Refused
from companion.store.database import writing
from companion.store.log import Log, State
from companion.words import actions, refusals

MOST_TAPS_IN_A_BATCH = 200


class QueuedTap(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    tap: do.Tap


class Batch(msgspec.Struct):
    """`after` is the revision that the device had seen when the first of these was tapped."""

    after: int
    taps: Annotated[list[QueuedTap], msgspec.Meta(max_length=MOST_TAPS_IN_A_BATCH)]


@dataclass
class Answer:
    """With `halted`, the device must also drop whatever it has queued since."""

    state: State
    refusal: str = ""
    offers: list[do.Action] = field(default_factory=list)
    halted: bool = False
    dropped: int = 0  # from the end of the batch
    undone: str = ""


def receive(log: Log, batch: Batch) -> Answer:
    """Returns only once every accepted tap is on the disk."""
    with writing(log.db):
        answer = Answer(log.state())
        seen, waiting = _skip_counted(log, batch)
        if waiting and seen != answer.state.revision:
            answer.refusal, answer.halted = "Another device has moved the table on.", True
        for queued in waiting:
            if answer.halted:
                answer.dropped += 1
            elif log.revision_of(queued.id) is None:
                _take(log, answer, queued)
    return answer


def _skip_counted(log: Log, batch: Batch) -> tuple[int, list[QueuedTap]]:
    """A retry resumes after the last tap that was counted; any refused before that one stay refused."""
    for index in reversed(range(len(batch.taps))):
        if (revision := log.revision_of(batch.taps[index].id)) is not None:
            return revision, batch.taps[index + 1 :]
    return batch.after, batch.taps


def _take(log: Log, answer: Answer, queued: QueuedTap) -> None:
    table = answer.state.table
    action = keys.meaning(table, queued.tap)
    if action is None:
        return
    try:
        if isinstance(action, do.Undo):
            answer.state, undone = log.undo(answer.state, queued.id)
            answer.undone = actions.label(table.rules, undone)
        else:
            answer.state, answer.undone = log.append(answer.state, action, queued.id), ""
        answer.offers = []
    except Refused as refusal:
        if refusal.reason is not Reason.HAND_ALREADY_ENDED:
            answer.refusal, answer.halted = refusals.say(refusal, table), isinstance(action, do.Play)
            answer.offers = [] if isinstance(action, do.Undo) else offers.after_refusal(table, action, refusal)
