import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.game.rules import Rules
from companion.odds.analysis import analyse
from companion.odds.chart import long_hand_rows


def chart(*arguments, **options):
    return CliRunner().invoke(main, ["chart", *arguments], **options)


def as_json(*arguments):
    return json.loads(chart("--json", *arguments).stdout)


@pytest.mark.parametrize(
    ("kind", "row", "cells"),
    [
        ("hard", "12", "H H S S S H H H H H"),
        ("hard", "16", "S S S S S H H Rh Rh Rh"),
        ("hard", "17", "S S S S S S S S S Rs"),
        ("soft", "18", "Ds Ds Ds Ds Ds S S H H H"),
        ("pair", "5", "Dh Dh Dh Dh Dh Dh Dh Dh H H"),
        ("pair", "8", "P P P P P P P P P Rp"),
    ],
)
def test_the_casino_chart_is_the_well_known_one(kind, row, cells):
    assert " ".join(as_json("--preset", "casino")["chart"][kind][row].values()) == cells


def test_json_has_every_row_and_hand_and_null_for_forbidden_moves():
    answer = as_json("--preset", "kitchen")
    assert {kind: len(rows) for kind, rows in answer["chart"].items()} == {"hard": 16, "soft": 8, "pair": 0}
    assert len(answer["values"]) == 55
    assert [move for move, value in answer["values"]["8,8"]["A"].items() if value is not None] == ["stand", "hit"]
    assert sum(answer["dealer"]["A"].values()) == pytest.approx(1)


def test_four_cards_draw_further_when_five_win():
    usual, five = (long_hand_rows(analyse(Rules(five_card_win=wins)), 4, soft=True)[20] for wins in (False, True))
    assert ({cell.code for cell in usual}, {cell.code for cell in five}) == ({"S"}, {"H"})


def test_case_and_spaces_are_forgiven():
    assert as_json("--preset", " Family ", "--set", " PEEK = False ") == as_json("--set", "peek=false")


def test_colour_is_only_for_a_terminal_and_tells_nothing_more():
    plain = chart().stdout
    assert "\x1b[" in chart(color=True).stdout
    assert "\x1b[" not in plain
    assert "Dh  double, else hit" in plain
    assert "surrender" not in plain


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--set", "decks"], "KEY=VALUE"),
        (["--set", "decks=9"], "decks must be"),
        (["--set", "dekcs=2"], "Did you mean decks?"),
        (["--preset", "vegas"], "no preset 'vegas'"),
    ],
)
def test_a_bad_setting_gets_one_line(arguments, complaint):
    result = chart(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert complaint in result.stderr


def test_the_command_loads_neither_the_server_nor_the_database():
    command = [sys.executable, "-X", "importtime", "-m", "companion", "chart", "--preset", "kitchen"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "numpy" in imports
    assert "flask" not in imports
    assert "sqlite_utils" not in imports
