"""Questions answered by a second Python, for a browser, which has no threads. Both ends are here."""

import copyreg
import pickle
from collections import OrderedDict
from functools import lru_cache, partial
from typing import Any

from companion.game.refusal import Refused
from companion.odds import worker
from companion.odds.questions import Question

_ANSWERS_KEPT = 256
_ANALYSES_KEPT = 3

copyreg.pickle(Refused, lambda refusal: (partial(Refused, refusal.fault, refusal.field, **refusal.facts), ()))


class Client:
    """Gives an answer that has arrived. For any other it raises `Busy`, and has the question ready to be sent."""

    def __init__(self) -> None:
        self.patience = 0.0  # the seconds for which the last asker who got `Busy` would have waited
        self._waiting: list[Question] = []
        self._answers: OrderedDict[Question, Any] = OrderedDict()

    def answer(self, question: Question) -> Any:
        if question not in self._answers:
            if question not in self._waiting and len(self._waiting) < worker.LONGEST_QUEUE:
                self._waiting.append(question)
            self.patience = worker.seconds_left()
            raise worker.Busy
        self._answers.move_to_end(question)
        if isinstance(found := self._answers[question], Exception):
            raise found.with_traceback(None)
        return found

    def next_question(self) -> bytes | None:
        """The oldest that has no answer yet."""
        return pickle.dumps(self._waiting[0]) if self._waiting else None

    def receive(self, answer: bytes) -> None:
        """Takes what `work_out` made of `next_question`."""
        self._answers[self._waiting.pop(0)] = pickle.loads(answer)
        if len(self._answers) > _ANSWERS_KEPT:
            self._answers.popitem(last=False)


def prepare() -> None:
    """Makes this the Python that answers: it analyses on its only thread, and keeps little."""
    from companion.odds import analysis

    analysis.cached = lru_cache(_ANALYSES_KEPT)(analysis.Analysis)


def work_out(question: bytes) -> bytes:
    """The answer to a question, or the exception that it raised."""
    try:
        return pickle.dumps(pickle.loads(question).work_out())
    except Exception as error:
        return pickle.dumps(error)
