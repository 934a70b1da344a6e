import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.game.presets import PRESETS
from companion.game.rules import Rules
from companion.odds.answers import Kind
from companion.odds.chart import chart_facts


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


def test_json_keeps_the_released_keys():
    answer = as_json()
    assert list(answer) == ["edge_percent", "chart", "values", "dealer"]
    assert list(answer["values"]["A,7"]["9"]) == ["stand", "hit", "double", "split", "surrender"]
    assert list(answer["dealer"]["9"]) == ["17", "18", "19", "20", "21", "blackjack", "bust"]


def test_pontoon_has_one_column_and_no_value_for_a_stand_below_15():
    answer = as_json("--preset", "pontoon")
    assert [answer["chart"]["hard"][total] for total in ("11", "14", "15")] == [{"any": c} for c in ("B2h", "H", "S")]
    assert [move for move, value in answer["values"]["4,10"]["any"].items() if value] == ["hit", "buy", "buy_most"]
    assert answer["more_cards"]["4"]["hard"]["11"] == {"any": "H"}
    assert sum(answer["dealer"]["any"].values()) == pytest.approx(1)


def test_pontoon_is_printed_in_its_own_words_and_says_what_is_assumed():
    printed = chart("--preset", "pontoon").stdout
    assert "B2h buy for the most allowed, else twist" in printed
    assert "assumes that the banker draws to 17" in printed
    assert "dealer" not in printed


def test_four_cards_draw_further_when_five_win():
    facts = chart_facts(Rules(five_card_win=True))
    two, four = facts.two_cards[Kind.SOFT]["20"], facts.more_cards[4][Kind.SOFT]["20"]
    assert ({cell.code for cell in two}, {cell.code for cell in four}) == ({"S"}, {"H"})
    assert chart_facts(Rules()).more_cards == {}


@pytest.mark.parametrize("draws_on", [False, True])
def test_soft_21_has_a_row_only_where_it_may_draw_on(draws_on):
    facts = chart_facts(Rules(five_card_win=True, draw_on_soft_21=draws_on))
    assert ("21" in facts.more_cards[4][Kind.SOFT]) == draws_on


def test_no_cell_stands_below_the_lowest_total():
    facts = chart_facts(Rules(min_stand=17, five_card_win=True, surrender=True))
    grids = [rows for grid in (facts.two_cards, *facts.more_cards.values()) for rows in (grid["hard"], grid["soft"])]
    cells = {cell for rows in grids for total, row in rows.items() if int(total) < 17 for cell in row}
    assert "hit" in {cell.play for cell in cells}
    assert not any("stand" in cell for cell in cells)


def test_unsplit_pairs_have_rows_of_their_own():
    rows = chart_facts(PRESETS["kitchen"]).two_cards
    assert (next(iter(rows[Kind.HARD])), next(iter(rows[Kind.SOFT])), rows[Kind.PAIR]) == ("4", "12", {})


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
