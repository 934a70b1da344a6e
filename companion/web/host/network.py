"""The switch that opens the app to the home network, and the time for which the pairing code can be typed."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from companion.store.devices import home_network
from companion.web.host import addresses
from companion.words.host import devices
from companion.words.problem import Problem

MINUTES_FOR_THE_CODE = 10
GUESSES_A_MINUTE = 5


class Guesses:
    """Limits attempts at the pairing code, over all devices together, since one can change its address."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=GUESSES_A_MINUTE)
        self._lock = threading.Lock()

    def admit(self, now: float) -> bool:
        with self._lock:
            if len(self._times) == GUESSES_A_MINUTE and now - self._times[0] < 60:
                return False
            self._times.append(now)
            return True


class HomeNetwork:
    def __init__(self, folder: Path, on_for_this_run: bool) -> None:
        remembered = home_network.home_network(folder)
        self.on = on_for_this_run or remembered is not None
        # Whoever serves the app puts here the way to move its socket.
        self.listen: Callable[[bool], None] = lambda everywhere: None
        self._folder, self._chosen = folder, remembered or ""
        self._lock = threading.Lock()
        self.code_always_works = on_for_this_run
        self._code_shown: float | None = None
        self.guesses = Guesses()

    def show_code(self) -> None:
        # Not the monotonic clock, which stands still while a laptop sleeps on its way to another network.
        self._code_shown = time.time()

    def takes_code(self) -> bool:
        """Whether the typed code may pair a device now. Six digits that always worked would be guessed in the end."""
        is_fresh = self._code_shown is not None and 0 <= time.time() - self._code_shown < 60 * MINUTES_FOR_THE_CODE
        return self.code_always_works or is_fresh

    def addresses(self) -> list[str]:
        """This machine's addresses, with the one for the QR code first."""
        return sorted(addresses.home_addresses(), key=lambda address: address != self._chosen)

    def switch(self, on: bool) -> None:
        with self._lock:
            try:
                self.listen(on)
                self.on, self.code_always_works = on, False
                home_network.set_home_network(self._folder, self._chosen if on else None)
            except OSError as error:
                raise Problem(devices.cannot_switch(os.strerror(error.errno or 0))) from error

    def choose(self, address: str) -> None:
        if address not in self.addresses():
            raise Problem(devices.address_gone())
        self._chosen = address
        # Choosing an address must not make `--lan` outlast its run.
        if home_network.home_network(self._folder) is not None:
            self.switch(self.on)
