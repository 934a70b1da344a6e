"""The backups: where the computer is sent when the database has lost play, and where any of them is restored."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.store.backups import files, inventory, recovery
from companion.web import access
from companion.web.context import settings
from companion.words.host import devices, storage
from companion.words.problem import Problem

blueprint = Blueprint("backups", __name__, url_prefix="/backups")
blueprint.before_request(access.require_host)


@blueprint.get("")
def page() -> ResponseReturnValue:
    folder = settings().folder
    if loss := recovery.loss(folder, thorough=True):
        settings().housekeeper.rescue()
        if loss.harm is recovery.Harm.DAMAGED:
            settings().housekeeper.back_up_readable()
    elif settings().loss:
        # The file has been put back by hand.
        settings().loss = recovery.prepare(folder)
    done = {"restored": storage.restored(request.args.get("evenings", 0, type=int)), "afresh": storage.carried_on()}
    known = recovery.known_evenings(folder)
    return render_template(
        "host/backups.html",
        loss=loss,
        best=recovery.best_backup(folder),
        backups=files.listed(folder),
        gaps_in=lambda backup: inventory.gaps(known, backup.contents),
        left_out=settings().left_out if request.args.get("done") == "restored" else None,
        folder=folder / "backups",
        moment=devices.moment,
        done=done.get(request.args.get("done", "")),
    )


@blueprint.post("/restore")
def restore() -> ResponseReturnValue:
    name = request.form["backup"]
    with _database_closed():
        # Play may have gone on since the page salvaged the database.
        if recovery.loss(settings().folder, thorough=True) == recovery.Loss(recovery.Harm.DAMAGED):
            recovery.back_up_readable(settings().folder)
        backup = next((backup for backup in files.listed(settings().folder) if backup.name == name), None)
        if backup is None:
            raise Problem(storage.not_a_backup(name))
        gaps = inventory.gaps(recovery.known_evenings(settings().folder), backup.contents)
        recovery.restore(settings().folder, backup)
        settings().left_out = gaps
    return redirect(url_for(".page", done="restored", evenings=backup.evenings), 303)


@blueprint.post("/afresh")
def carry_on() -> ResponseReturnValue:
    with _database_closed():
        if loss := recovery.loss(settings().folder, thorough=True):
            recovery.carry_on(settings().folder, loss)
    return redirect(url_for(".page", done="afresh"), 303)


@contextmanager
def _database_closed() -> Iterator[None]:
    with settings().housekeeper.paused(), settings().connections.paused():
        yield
        settings().loss = settings().housekeeper.backup_fault = None
