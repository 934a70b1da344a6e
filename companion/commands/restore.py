"""`companion restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from companion.commands import running
from companion.store import database
from companion.store.backups import files, inventory, recovery
from companion.words.host import commands, storage
from companion.words.problem import Problem


def require_data_folder(folder: Path) -> None:
    if not recovery.is_data_folder(folder):
        raise Problem(commands.not_a_data_folder(folder))


def advice(folder: Path, loss: recovery.Loss) -> str:
    say = commands.loss_in if recovery.best_backup(folder) else commands.loss_with_no_backup
    return say(folder, loss.explain())


def list_backups(folder: Path) -> None:
    require_data_folder(folder)
    listed = files.listed(folder)
    for backup in listed:
        name = backup.name.ljust(max(len(each.name) for each in listed))
        click.echo(f"{name}  {backup.made:%Y-%m-%d %H:%M}  {commands.evenings(backup.evenings)}")
    if not listed:
        click.echo(commands.no_backups(folder), err=True)


def restore_named(folder: Path, name: str) -> None:
    backup = _find(folder, name)
    with _folder_locked(folder):
        _restore(folder, backup)


def put_right(folder: Path, afresh: bool) -> None:
    """Restores the best backup, or with `afresh` accepts the loss. It changes nothing unless something is lost."""
    require_data_folder(folder)
    with _folder_locked(folder):
        loss = recovery.loss(folder, thorough=True)
        if loss and loss.harm is recovery.Harm.DAMAGED:
            recovery.back_up_readable(folder)
        if loss is None:
            click.echo(commands.nothing_lost())
            list_backups(folder)
        elif afresh:
            _report(storage.carried_on(), recovery.carry_on(folder, loss))
        elif backup := recovery.best_backup(folder):
            _restore(folder, backup)
        else:
            raise Problem(advice(folder, loss))


def _find(folder: Path, name: str) -> files.Backup:
    for backup in files.listed(folder):
        if name.strip().lower() in (backup.name.lower(), backup.path.name.lower()):
            return backup
    file = Path(name).expanduser()
    if not file.is_file():
        require_data_folder(folder)
        raise Problem(commands.no_such_backup(name))
    if found := files.read(file):
        return found
    raise Problem(storage.not_a_backup(name))


def _restore(folder: Path, backup: files.Backup) -> None:
    gaps = inventory.gaps(recovery.known_evenings(folder), backup.contents)
    said = [
        storage.restored(backup.evenings),
        storage.pair_again(),
        storage.nothing_after(backup.made),
        *gaps.explain(),
    ]
    _report("\n".join(said), recovery.restore(folder, backup))


def _report(outcome: str, former: Path | None) -> None:
    click.echo(outcome)
    if former:
        click.echo(commands.former_database_kept(former))


@contextmanager
def _folder_locked(folder: Path) -> Iterator[None]:
    try:
        with database.faults_as_problems(), running.claim(folder), database.explaining(folder):
            recovery.remove_scratch(folder)
            yield
    except running.AlreadyRunning as app:
        raise Problem(commands.restore_in_the_browser(f"http://127.0.0.1:{app.port}/backups")) from None
