"""The thread on which rule sets are analysed, each once and one at a time, and the limit on waiting for it."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

MOST_WAITING = 2  # of the server's threads
LONGEST_QUEUE = 4

_Key = TypeVar("_Key", bound=Hashable)
_Result = TypeVar("_Result")
_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class Busy(Exception):
    """The result is not ready. A job that was queued carries on, so asking again soon may succeed."""


@contextmanager
def time_limit(seconds: float = 2.0) -> Iterator[None]:
    """Makes `Worker.result` raise `Busy` after `seconds` in all, or at once if too many are waiting already."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    """What remains of the `time_limit`. Infinite outside one."""
    deadline = _deadline.get()
    return math.inf if deadline is None else deadline - time.monotonic()


class Worker(Generic[_Key, _Result]):
    """Calls `compute` on one thread, and caches the results last asked for. A failure is not cached."""

    def __init__(self, compute: Callable[[_Key], _Result], cache_size: int) -> None:
        self._compute = compute
        self._cache_size = cache_size
        self._jobs: OrderedDict[_Key, Future[_Result]] = OrderedDict()
        self._lock = threading.Lock()
        self._waiters = threading.Semaphore(MOST_WAITING)
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="odds")

    def result(self, key: _Key) -> _Result:
        deadline = _deadline.get()
        job = self._job_for(key, limited=deadline is not None)
        if deadline is not None and not job.done():
            if self._waiters.acquire(blocking=False):
                try:
                    wait([job], deadline - time.monotonic())
                finally:
                    self._waiters.release()
            if not job.done():
                raise Busy
        return job.result()

    def _job_for(self, key: _Key, limited: bool) -> Future[_Result]:
        with self._lock:
            job = self._jobs.get(key)
            if job is None or (job.done() and job.exception()):
                finished = [asked for asked, other in self._jobs.items() if other.done()]
                if limited and len(self._jobs) - len(finished) >= LONGEST_QUEUE:
                    raise Busy
                for oldest in finished[: -self._cache_size]:
                    del self._jobs[oldest]
                job = self._jobs[key] = self._executor.submit(self._compute, key)
            self._jobs.move_to_end(key)
            return job
