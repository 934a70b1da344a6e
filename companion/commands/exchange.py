"""`companion evenings`, `export` and `import`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO

import click

from companion.commands import restore
from companion.evening.import_report import ImportOutcome, Kind, Side
from companion.store import database
from companion.store.backups import recovery
from companion.store.evenings import catalogue
from companion.store.exchange import evening_file, everything, importing, spreadsheet
from companion.words import people
from companion.words.host import commands, import_report, storage
from companion.words.problem import Problem


@contextmanager
def _opened(folder: Path) -> Iterator[database.Database]:
    with database.faults_as_problems():
        if loss := recovery.prepare(folder):
            if loss.harm is not recovery.Harm.BEHIND:
                raise Problem(restore.advice(folder, loss))
            click.echo(restore.advice(folder, loss), err=True)
        with closing(database.connect(folder)) as db:
            yield db


def list_evenings(folder: Path, named: bool) -> None:
    """Prints the evenings. Only a folder that was `named` has to exist."""
    listed = []
    if named or recovery.is_data_folder(folder):
        restore.require_data_folder(folder)
        with _opened(folder) as db:
            listed = sorted(catalogue.newest_first(db, with_sample=True), key=lambda each: each.evening.sample)
    for evening, table in listed:
        names = ", ".join(people.isolated(person.name) for person in table.people)
        columns = [evening.id, f"{evening.started:%Y-%m-%d %H:%M}", commands.rounds(table.rounds_played), names]
        click.echo("  ".join([*columns, commands.sample_mark()] if evening.sample else columns))
    if not listed:
        click.echo(commands.no_evenings(folder), err=True)


def export(folder: Path, id: str | None, as_csv: bool) -> bytes:
    restore.require_data_folder(folder)
    with _opened(folder) as db:
        if id is None:
            evening = next((listed.evening for listed in catalogue.newest_first(db, 1)), None)
        else:
            evening = catalogue.find(db, id.strip().lower())
        if evening is None:
            raise Problem(commands.no_such_evening(people.isolated(id), folder) if id else commands.no_evenings(folder))
        return spreadsheet.export_csv(evening) if as_csv else evening_file.export_json(db, evening).encode()


def export_everything(folder: Path) -> bytes:
    restore.require_data_folder(folder)
    if recovery.loss(folder) != recovery.Loss(recovery.Harm.DAMAGED):
        with _opened(folder) as db, suppress(*database.Fault):
            return everything.export(db)
    with database.faults_as_problems(), recovery.salvaged(folder) as (db, gaps):
        content = everything.export(db)
    click.echo("\n".join([storage.exported_what_is_readable(), *gaps.explain()]), err=True)
    return content


def import_(folder: Path, file: IO[bytes], keep: str | None) -> bool:
    """Imports the file, and says whether no choice is left to make. `keep` makes every choice for that side."""
    with _opened(folder) as db:
        contents = importing.check(evening_file.read(file))
        report = (
            importing.take_chosen(db, folder, contents, lambda token: Side(keep))
            if keep
            else importing.take(db, contents)
        )
    alone = contents.evenings[0] if contents.placings is None else None
    if alone and report.having(Kind.EVENING, ImportOutcome.ADDED):
        lines = [commands.imported(alone.id, alone.rows.table.rounds_played), *import_report.remarks(report)]
    else:
        lines = import_report.report(report)
    for conflict in report.conflicts:
        lines += import_report.in_the_terminal(conflict)
    click.echo("\n".join([*lines, "", import_report.how_to_choose()] if report.conflicts else lines))
    return not report.conflicts
