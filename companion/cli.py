"""The commands. Each imports what it needs when it runs, so that none pays for another's start-up."""

import gc
import os
import sys
from pathlib import Path
from typing import IO, TextIO

import click

# The analyser's matrices are small: a pool of BLAS threads would only cost start-up time and memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

DEFAULT_PORT = 8021

_data_option = click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Keep the data here, not in your data folder."
)


def _folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    chosen: Path | None = given or click.get_current_context().find_root().params["data"]
    return chosen.expanduser() if chosen else user_data_path("blackjack-companion", appauthor=False)


@click.group(invoke_without_command=True)
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, metavar="N", help="8021 unless given.")
@_data_option
@click.option("--lan", is_flag=True, help="Serve the home network, so that a tablet can be paired.")
@click.option("--host-name", "host_names", multiple=True, metavar="NAME", help="Also answer to this name.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.version_option(package_name="blackjack-companion")
def main(port: int, data: Path | None, lan: bool, host_names: tuple[str, ...], no_browser: bool) -> None:
    """Keep score of blackjack played with real cards. With no command, serves the app."""
    if click.get_current_context().invoked_subcommand is None:
        # Imports leave little garbage, and looking for it would be a tenth of the start.
        gc.disable()
        from companion.commands.serve import run

        gc.freeze()
        gc.enable()
        run(_folder(data), port, lan, host_names, not no_browser)


@main.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
@click.option("--json", "as_json", is_flag=True, help="Answer each round with one line of JSON.")
def settle(file: TextIO, as_json: bool) -> None:
    """Referee and settle whole rounds, one JSON object a line (- is standard input)."""
    from companion.commands.settle import run

    try:
        all_settled = run(file, as_json)
    except UnicodeDecodeError:
        raise click.BadParameter("it is not UTF-8 text; save it as UTF-8.", param_hint="FILE") from None
    sys.exit(0 if all_settled else 1)


@main.command()
@click.option("--preset", default="family", metavar="NAME", help="family, simple, kitchen or casino.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change one house rule; may be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print the chart, the edge and every hand's values as JSON.")
def chart(preset: str, settings: tuple[str, ...], as_json: bool) -> None:
    """Print the strategy chart and the house edge for a set of rules."""
    from companion.commands.chart import run

    run(preset, settings, as_json)


@main.command()
@_data_option
def evenings(data: Path | None) -> None:
    """List the stored evenings with their ids, newest first."""
    from companion.commands import archive

    archive.list_evenings(_folder(data))


@main.command()
@click.argument("evening", required=False)
@click.option("--csv", "as_csv", is_flag=True, help="For a spreadsheet, in place of JSON.")
@click.option("--output", type=click.File("wb"), default="-", metavar="FILE", help="Write here, not to the terminal.")
@_data_option
def export(evening: str | None, as_csv: bool, output: IO[bytes], data: Path | None) -> None:
    """Write out one evening: the newest, unless an id is given."""
    from companion.commands import archive

    content = archive.export(_folder(data), evening, as_csv)
    output.write(content)


@main.command("import")
@click.argument("file", type=click.File("rb"))
@_data_option
def import_(file: IO[bytes], data: Path | None) -> None:
    """Add an evening that was exported as JSON (- is standard input)."""
    from companion.commands import archive

    archive.import_(_folder(data), file)
