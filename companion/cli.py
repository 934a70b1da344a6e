"""The commands. Each imports what it needs when it runs, so that none pays for another's start-up."""

import os
import sys
from typing import TextIO

import click

# The analyser's matrices are small: a pool of BLAS threads would only cost start-up time and memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@click.group()
def main() -> None:
    """Keep score of blackjack played with real cards."""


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
