"""The server's socket, which moves between loopback and every interface while the app runs.

waitress has no public way to move it, so `Server` uses its internals, and pyproject.toml caps its version.
"""

import errno
import os
import socket
import sys
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from wsgiref.types import WSGIApplication

from waitress.server import TcpWSGIServer

from companion.store.devices import home_network
from companion.words.host import commands
from companion.words.problem import Problem

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8021
_THREADS = 6
# Well above any view's limit, so that the app refuses most oversized files in its own words.
_LARGEST_BODY = 128_000_000
_WINDOWS_IN_USE = 10048


def listen(everywhere: bool, port: int, platform: str = sys.platform) -> socket.socket:
    interface, other = (EVERYWHERE, LOOPBACK) if everywhere else (LOOPBACK, EVERYWHERE)
    try:
        if port and platform != "linux":
            # Windows and macOS let one program have a port on loopback while another has it everywhere.
            with socket.socket() as trial:
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, platform != "win32")
                trial.bind((other, port))
        return socket.create_server((interface, port))
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, _WINDOWS_IN_USE):
            raise Problem(commands.port_in_use(port)) from error
        raise Problem(commands.port_refused(port, os.strerror(error.errno or 0))) from error


def listen_on_a_free_port(everywhere: bool, folder: Path) -> socket.socket:
    """The usual port, or else a spare one that is remembered, so that a tablet finds the same address next time."""
    with suppress(Problem):
        return listen(everywhere, USUAL_PORT)
    # Ports next to the usual one are easier to type, and the system never lends them to outgoing connections.
    for port in filter(None, [home_network.spare_port(folder), *range(USUAL_PORT + 1, USUAL_PORT + 10)]):
        with suppress(Problem):
            listener = listen(everywhere, port)
            break
    else:
        listener = listen(everywhere, 0)
    home_network.set_spare_port(folder, listener.getsockname()[1])
    return listener


class Server(TcpWSGIServer):
    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        self.interface, self.port = listener.getsockname()
        super().__init__(
            app,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            threads=_THREADS,
            max_request_body_size=_LARGEST_BODY,
        )

    def set_reuse_addr(self) -> None:
        """Does nothing: `create_server` sets it where it is safe. On Windows it lets two servers share a port."""

    def move(self, everywhere: bool) -> None:
        """Moves the socket to every interface or to loopback, from a request's thread. Connections stay open."""
        moved: Future[None] = Future()
        interface = EVERYWHERE if everywhere else LOOPBACK
        self.trigger.pull_trigger(lambda: self._move(interface, moved))  # type: ignore[attr-defined]
        moved.result()

    def _move(self, interface: str, moved: Future[None]) -> None:
        try:
            if interface != self.interface:
                self._listen_on(interface)
            moved.set_result(None)
        except OSError as error:
            moved.set_exception(error)
            self._listen_on(self.interface)

    def _listen_on(self, interface: str) -> None:
        self.del_channel()
        if self.socket:
            self.socket.close()
        listener = socket.create_server((interface, self.port), backlog=self.adj.backlog)
        listener.setblocking(False)
        self.set_socket(listener)
        self.interface = interface
