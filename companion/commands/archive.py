"""`companion evenings`, `export` and `import`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import click

from companion.game.amounts import counted
from companion.game.refusal import Refused, quoted
from companion.store import archive, database, evenings, spreadsheet
from companion.store.log import Log


@contextmanager
def _opened(folder: Path) -> Iterator[database.Database]:
    try:
        database.prepare(folder)
        with closing(database.connect(folder)) as db:
            yield db
    except Refused as refusal:
        raise click.ClickException(refusal.message) from refusal
    except database.Fault as error:
        raise click.ClickException(database.explain_fault(error)) from error


def list_evenings(folder: Path) -> None:
    with _opened(folder) as db:
        listed = evenings.newest_first(db)
    for evening, table in listed:
        names = ", ".join(person.name for person in table.people)
        click.echo(f"{evening.id}  {evening.started:%Y-%m-%d %H:%M}  {counted(table.rounds_played, 'round')}  {names}")
    if not listed:
        click.echo(f"There are no evenings in {folder}.", err=True)


def export(folder: Path, id: str | None, as_csv: bool) -> bytes:
    with _opened(folder) as db:
        if id is None:
            evening = next((listed.evening for listed in evenings.newest_first(db, 1)), None)
        else:
            evening = evenings.find(db, id.strip().lower())
        if evening is None:
            raise click.ClickException(f"There is no evening{f' {quoted(id)}' if id else ''} in {folder}.")
        return spreadsheet.export_csv(Log(db, evening.id)) if as_csv else archive.export_json(db, evening).encode()


def import_(folder: Path, file: IO[bytes]) -> None:
    with _opened(folder) as db:
        id = archive.import_json(db, file)
        click.echo(f"Imported evening {id}, with {counted(Log(db, id).state().table.rounds_played, 'round')}.")
