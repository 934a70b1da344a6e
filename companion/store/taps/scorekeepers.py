"""Which device keeps each evening's score. It is not stored: after a restart, the first to tap does."""

import time
from collections.abc import Callable
from dataclasses import dataclass

# A scorekeeper has gone quiet once it has not tapped, or its table has not been on show, for this long.
SECONDS_WITHOUT_A_TAP = 20
SECONDS_OUT_OF_SIGHT = 3


@dataclass
class Scorekeeper:
    device: str
    name: str
    tapped: float
    heard: float
    took_over_from: str | None


class Scorekeepers:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._by_evening: dict[str, Scorekeeper] = {}

    def rival(self, evening: str, device: str) -> Scorekeeper | None:
        """Another device that keeps the score, and has not gone quiet."""
        keeper, now = self._by_evening.get(evening), self.clock()
        if keeper is None or keeper.device == device:
            return None
        is_quiet = now - keeper.tapped > SECONDS_WITHOUT_A_TAP or now - keeper.heard > SECONDS_OUT_OF_SIGHT
        return None if is_quiet else keeper

    def hear(self, evening: str, device: str) -> None:
        if (keeper := self._by_evening.get(evening)) and keeper.device == device:
            keeper.heard = self.clock()

    def appoint(self, evening: str, device: str, name: str) -> bool:
        """Makes this device the scorekeeper, and says whether it took over from another."""
        last, now = self._by_evening.get(evening), self.clock()
        takes_over = last is not None and last.device != device
        before = None if last is None else last.device if takes_over else last.took_over_from
        self._by_evening[evening] = Scorekeeper(device, name, now, now, before)
        return takes_over
