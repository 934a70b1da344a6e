import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.game.presets import PRESETS
from companion.game.rules import HOUSE_RULES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text("utf-8")


@pytest.mark.parametrize("name", main.commands)
def test_every_command_is_documented(name):
    assert f"`companion {name}" in read("docs/commands.md")


def test_every_flag_is_documented():
    parameters = [parameter for command in (main, *main.commands.values()) for parameter in command.params]
    flags = {flag for parameter in parameters for flag in parameter.opts if flag.startswith("--")}
    assert flags == set(re.findall(r"--[a-z][a-z-]+", read("docs/commands.md")))


@pytest.mark.parametrize("key", [*HOUSE_RULES, *PRESETS])
def test_every_rule_and_preset_has_a_row(key):
    assert re.search(rf"^\| [^|]*`{key}`", read("docs/house-rules.md"), re.MULTILINE)


def test_the_example_round_settles_as_the_manual_says():
    example = re.search(r"```json\n(.+)\n```", read("docs/commands.md"))[1]
    assert json.loads(CliRunner().invoke(main, ["settle", "-", "--json"], input=example).output)["nets"] == [30]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    assert re.search(r"^python3 .*pytest$", read("README.md"), re.MULTILINE)[0] in read(".ci/run")
