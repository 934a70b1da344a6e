"""The commands. Each imports what is slow to load when it runs, so that `chart` starts quickly."""

import errno
import gc
import io
import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, TextIO

import click

from companion.commands import files
from companion.words.host import commands as say
from companion.words.problem import Problem

_OLDEST_SQLITE = (3, 37)  # for strict tables

_data_option = click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Keep the data here, not in your data folder."
)


def _named_folder(given: Path | None) -> Path | None:
    chosen: Path | None = given or click.get_current_context().find_root().params["data"]
    return Path(os.path.expanduser(chosen)) if chosen else None


def _folder(given: Path | None) -> Path:
    """The data folder, for a command that is about to use it."""
    import platformdirs

    # An older SQLite would call a sound database damaged.
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Problem(say.too_old_sqlite(sqlite3.sqlite_version, ".".join(map(str, _OLDEST_SQLITE))))
    # Python from the Microsoft Store is given another folder than it asks for.
    return _named_folder(given) or platformdirs.user_data_path("blackjack-companion", appauthor=False).resolve()


class _Commands(click.Group):
    """Makes every command write UTF-8, and fail with one line."""

    def invoke(self, ctx: click.Context) -> Any:
        # Windows gives a pipe or a file a code page, which lacks most names and the minus sign.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except Problem as problem:
            raise click.ClickException(problem.message) from problem
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            _drop_unwritten_output()
            raise click.ClickException(say.input_or_output_failed(error)) from error


def _drop_unwritten_output() -> None:
    """Closes an output that cannot be written, or Python would try it again at exit and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


@click.group(cls=_Commands, invoke_without_command=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="8021 unless given, or a free one if that is in use."
)
@_data_option
@click.option("--lan", is_flag=True, help="Serve the home network, so that a tablet can be paired.")
@click.option("--host-name", "host_names", multiple=True, metavar="NAME", help="Also answer to this name.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.version_option(package_name="blackjack-companion")
def main(port: int | None, data: Path | None, lan: bool, host_names: tuple[str, ...], no_browser: bool) -> None:
    """Keep score of blackjack played with real cards. With no command, serves the app."""
    if click.get_current_context().invoked_subcommand is None:
        from companion.commands.serve import run

        run(_folder(data), port, lan, host_names, not no_browser)


@main.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
@click.option("--json", "as_json", is_flag=True, help="Answer each round with one line of JSON.")
def settle(file: TextIO, as_json: bool) -> None:
    """Referee and settle whole rounds, one JSON object a line (- is standard input)."""
    from companion.commands.settle import run
    from companion.game.written_rounds import LONGEST_LINE

    try:
        all_settled = run(files.bounded_lines(file, LONGEST_LINE), as_json)
    except UnicodeDecodeError:
        raise click.BadParameter(say.not_utf8(), param_hint="FILE") from None
    except files.Empty:
        raise click.BadParameter(say.no_rounds(), param_hint="FILE") from None
    sys.exit(0 if all_settled else 1)


@main.command()
@click.option("--preset", default="family", metavar="NAME", help="family, simple, kitchen, casino, money or pontoon.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change one house rule; may be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print the chart, the edge and every hand's values as JSON.")
def chart(preset: str, settings: tuple[str, ...], as_json: bool) -> None:
    """Print the strategy chart and the house edge for a set of rules."""
    # This process makes little garbage, and looking for it, now and again at exit, took a tenth of its time.
    gc.set_threshold(100_000)
    from companion.commands.chart import run

    run(preset, settings, as_json)
    gc.freeze()


@main.command()
@_data_option
def evenings(data: Path | None) -> None:
    """List the stored evenings with their ids, newest first."""
    from companion.commands import exchange

    exchange.list_evenings(_folder(data), named=_named_folder(data) is not None)


@main.command()
@click.argument("evening", required=False)
@click.option("--csv", "as_csv", is_flag=True, help="For a spreadsheet, in place of JSON.")
@click.option("--all", "everything", is_flag=True, help="Every evening, group and saved set of rules, as one zip file.")
@click.option(
    "--output",
    type=click.Path(readable=False, path_type=Path),
    default="-",
    metavar="FILE",
    help="Write here, not to the terminal.",
)
@_data_option
def export(evening: str | None, as_csv: bool, everything: bool, output: Path, data: Path | None) -> None:
    """Write out one evening: the newest, unless an id is given. With --all, everything."""
    from companion.commands import exchange

    if everything and (evening is not None or as_csv):
        raise click.UsageError(say.all_stands_alone())
    if everything and output == Path("-") and sys.stdout.isatty():
        raise click.UsageError(say.zip_needs_a_file())
    content = (
        exchange.export_everything(_folder(data)) if everything else exchange.export(_folder(data), evening, as_csv)
    )
    if output == Path("-"):
        click.echo(content, nl=False)
    else:
        files.write_whole(output, content)


@main.command("import")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--keep",
    type=click.Choice(["here", "file"], case_sensitive=False),
    help="Which copy to keep of what was changed on both sides. The other stays in a backup.",
)
@_data_option
def import_(file: IO[bytes], keep: str | None, data: Path | None) -> None:
    """Take all that an exported evening or zip has and this folder lacks (- is standard input).

    Exit status 1 if something was changed on both sides and is left for you to choose.
    """
    from companion.commands import exchange

    if not exchange.import_(_folder(data), file, keep):
        sys.exit(1)


@main.command()
@click.argument("backup", required=False)
@click.option("--list", "only_list", is_flag=True, help="List the backups, and change nothing.")
@click.option("--afresh", is_flag=True, help="Carry on without what was lost. The backups are kept.")
@_data_option
def restore(backup: str | None, only_list: bool, afresh: bool, data: Path | None) -> None:
    """Bring back a backup, by its name or its file. With neither: the latest, if anything is lost."""
    from companion.commands import restore

    if (backup is not None) + only_list + afresh > 1:
        raise click.UsageError(say.one_choice_only())
    if only_list:
        restore.list_backups(_folder(data))
    elif backup is None:
        restore.put_right(_folder(data), afresh)
    else:
        restore.restore_named(_folder(data), backup)
