"""`companion`: serves the app."""

import logging
import signal
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click
import segno

from companion.commands import keep_awake, listening, running
from companion.store import database
from companion.store.backups import recovery
from companion.store.devices import pairings
from companion.web.app import create_app
from companion.web.context import Settings
from companion.web.timing import timed
from companion.words.host import commands
from companion.words.problem import Problem

PRODUCT = "Blackjack Companion"
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
# Ctrl+C, a request to end, the terminal's window being closed, and Ctrl+Break on Windows.
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def run(folder: Path, port: int | None, lan: bool, host_names: tuple[str, ...], open_browser: bool) -> None:
    try:
        with database.faults_as_problems(), running.claim(folder):
            recovery.remove_scratch(folder)
            # Only now that it exists does a folder that Windows redirects resolve to its real place.
            _serve(folder.resolve(), port, lan, host_names, open_browser)
    except running.AlreadyRunning as first:
        address = f"http://{listening.LOOPBACK}:{first.port}/"
        click.echo(commands.already_serving(PRODUCT, address))
        if lan:
            click.echo(commands.switch_in_the_browser(f"{address}connect"))
        if open_browser:
            webbrowser.open(address + ("connect" if lan else ""))


def _serve(folder: Path, port: int | None, lan: bool, host_names: tuple[str, ...], open_browser: bool) -> None:
    app = create_app(folder, lan, host_names)
    settings: Settings = app.extensions["companion"]
    loss = settings.loss
    if loss and loss.harm is recovery.Harm.DAMAGED:
        recovery.back_up_readable(folder)
        if not recovery.best_backup(folder):
            raise Problem(commands.loss_with_no_backup(folder, loss.explain()))
    if port is None:
        listener = listening.listen_on_a_free_port(settings.lan, folder)
    else:
        listener, settings.port_was_given = listening.listen(settings.lan, port), True
    server = listening.Server(timed(app), listener)
    settings.network.listen, settings.port = server.move, server.port
    settings.housekeeper.start()
    settings.connections.most_kept = 3
    # A tap then waits at most a millisecond at a time for a thread that is working out odds.
    sys.setswitchinterval(0.001)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    address = f"http://{listening.LOOPBACK}:{server.port}/"
    try:
        _stop_on_signals()
        running.announce(folder, server.port)
        click.echo(commands.serving(PRODUCT, address, folder))
        if loss:
            click.echo(commands.loss_while_serving(loss.explain(), f"{address}backups"), err=True)
        elif settings.lan:
            _invite(settings)
        if open_browser:
            page = "connect" if lan and not loss else ""
            threading.Thread(target=webbrowser.open, args=[address + page], daemon=True).start()
        with keep_awake.while_devices_are_seen(settings.housekeeper.sightings):
            server.run()
    finally:
        running.withdraw(folder)
        server.close()
        settings.connections.close()
        settings.housekeeper.stop(back_up=settings.loss is None)


def _stop_on_signals() -> None:
    def stop(number: int, frame: object) -> None:
        # A second Ctrl+C must not cut the last backup short.
        for each in _STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        sys.exit()

    for number in _STOP_SIGNALS:
        # Under nohup, the app is meant to outlive its terminal.
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def _invite(settings: Settings) -> None:
    origins = [f"http://{address}:{settings.port}" for address in settings.network.addresses()]
    if not origins:
        click.echo(commands.on_no_network())
        return
    with closing(database.connect(settings.folder)) as db:
        invitation = pairings.invitation(db)
    settings.network.show_code()
    click.echo(commands.invitation(origins[0], invitation.code))
    click.echo(qr_code(f"{origins[0]}/pair/{invitation.token}"))
    if origins[1:]:
        click.echo(commands.other_addresses(origins[1:]))


def qr_code(address: str) -> str:
    """The address as a QR code for a terminal: black on white, since many cameras cannot read it inverted."""
    rows = [list(row) for row in segno.make_qr(address).matrix_iter()]
    # A code has an odd number of rows, and a line holds two.
    rows.append([0] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    lines = ("".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs)
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)
