"""Keeps the computer from sleeping while another device keeps score on it."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta

import click
from wakepy import keep

from companion.store.devices.pairings import Sightings
from companion.words.host import commands

# Long enough for a break, during which the tablet locks its screen and asks for nothing.
AWAKE_FOR = timedelta(minutes=30)
_SECONDS_BETWEEN_CHECKS = 10


class WakeLock:
    """Keeps the computer awake while a device has been seen lately. Use it from one thread only."""

    def __init__(self, sightings: Sightings) -> None:
        self._sightings = sightings
        self._held: ExitStack | None = None

    def update(self, now: datetime) -> None:
        last = self._sightings.last
        if last is None or now - last > AWAKE_FOR:
            self.release()
        elif self._held is None:
            self._held = ExitStack()
            self._held.enter_context(keep.running(on_fail=_say_it_failed))

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None


def _say_it_failed(result: object) -> None:
    click.echo(commands.cannot_keep_awake(), err=True)


@contextmanager
def while_devices_are_seen(sightings: Sightings) -> Iterator[None]:
    lock, stopped = WakeLock(sightings), threading.Event()

    def run() -> None:
        while not stopped.wait(_SECONDS_BETWEEN_CHECKS):
            lock.update(datetime.now().astimezone())
        lock.release()

    thread = threading.Thread(target=run, name="keep-awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
