"""`companion`: serves the app."""

import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click
import segno
from waitress.server import create_server

from companion.store import archive, database, devices
from companion.web import addresses
from companion.web.app import create_app
from companion.web.timing import timed


def run(folder: Path, port: int, lan: bool, host_names: tuple[str, ...], open_browser: bool) -> None:
    listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
    port = listener.getsockname()[1]
    try:
        app = create_app(folder, lan, host_names)
    except database.StorageError as error:
        raise click.ClickException(str(error)) from error
    app.extensions["companion"].housekeeper.start()
    app.extensions["companion"].connections.most_kept = 3
    # A tap then waits at most a millisecond at a time for a thread that is working out odds.
    sys.setswitchinterval(0.001)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Far enough above the import limit for the app to refuse most oversized files in its own words.
    server = create_server(timed(app), sockets=[listener], threads=6, max_request_body_size=8 * archive.LARGEST_FILE)
    address = f"http://127.0.0.1:{port}/"
    click.echo(f"Blackjack Companion is at {address} (Ctrl+C stops it). Its data is in {folder}")
    if lan:
        _invite(folder, port)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address + ("connect" if lan else "")], daemon=True).start()
    # What is loaded by now lives for good, and no tap should wait while the collector looks through it.
    gc.freeze()
    server.run()


def _listen(interface: str, port: int) -> socket.socket:
    try:
        return socket.create_server((interface, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise click.ClickException(f"Port {port} {cause}. Choose another with --port.") from error


def _invite(folder: Path, port: int) -> None:
    origin = addresses.lan_origin(port)
    if origin is None:
        click.echo("This computer is on no network. Join the home Wi-Fi, then open “Connect a tablet” in the app.")
        return
    with closing(database.connect(folder)) as db:
        invitation = devices.invitation(db)
    click.echo(f"On the tablet, scan this code, or open {origin} and type {invitation.code}")
    segno.make_qr(f"{origin}/pair/{invitation.token}").terminal(compact=True)
    sys.stdout.flush()
