"""Run in Pyodide: the reference checks, with each `companion` command that they start run in this process."""

import gzip
import json
import runpy
import subprocess
import sys
from pathlib import Path

import bundles

SITE, CASES, TOOLS = Path("/site"), Path("/shared/cases"), Path("/shared/tools")


def install_the_site() -> None:
    for file in json.loads((SITE / "version.json").read_text())["files"]:
        if file["path"].endswith(".bundle"):
            bundles.install(bundles.load(gzip.decompress((SITE / "packed" / file["sha256"]).read_bytes())))
    sys.path.insert(0, str(bundles.PACKAGES))


def run_command(command: list[str], input: str | None = None, **options: object) -> subprocess.CompletedProcess[str]:
    from click.testing import CliRunner

    from companion.cli import main

    result = CliRunner().invoke(main, command[1:], input=input, catch_exceptions=False)
    return subprocess.CompletedProcess(command, result.exit_code, result.stdout, result.stderr)


def check() -> None:
    from companion.odds import remote

    remote.prepare()
    subprocess.run = run_command
    check_rounds, check_odds = (runpy.run_path(f"{TOOLS}/check_{kind}.py")["main"] for kind in ("rounds", "odds"))
    rounds = [*CASES.glob("*rounds.jsonl"), *CASES.glob("*rulings.jsonl")]
    if any([check_rounds(rounds), *map(check_odds, sorted(CASES.glob("*odds.jsonl")))]):
        raise AssertionError("Under Pyodide, some reference cases disagree.")


install_the_site()
check()
