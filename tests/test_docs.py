import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.game.presets import PRESETS
from companion.game.rules import HOUSE_RULES
from tests.support.screenshots import PICTURES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOR_DEVELOPERS = [ROOT / "docs/architecture.md", *sorted((ROOT / "docs/developers").glob("*.md"))]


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


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_pictures_are_those_that_the_script_makes_and_the_manual_shows():
    shown = {name for page in PAGES for name in re.findall(r"pictures/([\w-]+)\.png", page.read_text("utf-8"))}
    assert shown == set(PICTURES) == {picture.stem for picture in (ROOT / "docs/pictures").iterdir()}


@pytest.mark.parametrize("page", FOR_DEVELOPERS, ids=lambda page: page.name)
def test_every_path_for_developers_exists(page):
    paths = re.findall(r"`([\w.-]+/[\w./*-]*)`", page.read_text("utf-8"))
    in_the_code = [path for path in paths if not path.startswith((".git/", "evenings/"))]
    assert [path for path in in_the_code if not [*ROOT.glob(path), *(ROOT / "companion").glob(path)]] == []


def test_ci_runs_the_readmes_test_command():
    assert re.search(r"^python3 .*pytest$", read("README.md"), re.MULTILINE)[0] in read(".ci/run")
