"""The one place where rule sets are worked out: each once, one at a time, whichever thread asks."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

SHORT_WAIT = 2.0  # seconds
MOST_WAITING = 2  # of the server's threads
LONGEST_QUEUE = 4

_Question = TypeVar("_Question", bound=Hashable)
_Answer = TypeVar("_Answer")
_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class Busy(Exception):
    """The answer is not ready. Work that has been taken on goes on, so asking again soon is worth while."""


@contextmanager
def briefly(seconds: float = SHORT_WAIT) -> Iterator[None]:
    """For pages. Inside it, a question raises `Busy` sooner than wait past `seconds` in all, or join a crowd."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


class Desk(Generic[_Question, _Answer]):
    """Keeps the answers last asked for. A failure is not kept."""

    def __init__(self, work: Callable[[_Question], _Answer], keeps: int) -> None:
        self._work = work
        self._keeps = keeps
        self._jobs: OrderedDict[_Question, Future[_Answer]] = OrderedDict()
        self._lock = threading.Lock()
        self._chairs = threading.Semaphore(MOST_WAITING)
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="odds")

    def answer(self, question: _Question) -> _Answer:
        deadline = _deadline.get()
        job = self._job_for(question, patient=deadline is None)
        if deadline is not None and not job.done():
            if self._chairs.acquire(blocking=False):
                try:
                    wait([job], deadline - time.monotonic())
                finally:
                    self._chairs.release()
            if not job.done():
                raise Busy
        return job.result()

    def _job_for(self, question: _Question, patient: bool) -> Future[_Answer]:
        with self._lock:
            job = self._jobs.get(question)
            if job is None or (job.done() and job.exception()):
                finished = [asked for asked, other in self._jobs.items() if other.done()]
                if not patient and len(self._jobs) - len(finished) >= LONGEST_QUEUE:
                    raise Busy
                for oldest in finished[: -self._keeps]:
                    del self._jobs[oldest]
                job = self._jobs[question] = self._worker.submit(self._work, question)
            self._jobs.move_to_end(question)
            return job
