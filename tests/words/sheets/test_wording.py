import re
from dataclasses import replace

import pytest

from companion.evening import actions as do
from companion.game.cards import Card
from companion.game.presets import PRESETS, parse_rules
from companion.game.rules import Rules
from companion.odds.answers import UP_CARD_NAMES, Kind
from companion.odds.chart import chart_facts
from companion.words.problem import Problem
from companion.words.sheets.payouts import payouts
from companion.words.sheets.pocket import pocket_card
from companion.words.sheets.score import page_count, paper_table, score_sheet
from companion.words.sheets.strategy import strategy
from companion.words.sheets.wording import table_name
from companion.words.table import hands


def says(advice, up):
    """What a reader takes from a pocket line for this up card; None if it is silent."""
    for clause in advice.split("; "):
        verb, _, against = clause.removeprefix("else ").partition(" against ")
        spans = [[UP_CARD_NAMES.index(name) for name in part.split("–")] for part in against.split(", ") if part]
        if not spans or any(span[0] <= UP_CARD_NAMES.index(up) <= span[-1] for span in spans):
            return verb
    return None


def read_total(lines, kind, total, up):
    for label, advice in lines:
        if label == f"Any {kind} total":
            return says(advice, up)
        if match := re.fullmatch(rf"{kind.title()} (\d+)(?:–(\d+)| or (less|more))?", label):
            lowest = 0 if match[3] == "less" else int(match[1])
            highest = 21 if match[3] == "more" else int(match[2] or match[1])
            if lowest <= total <= highest:
                return says(advice, up)
    return None


def read_pair(lines, card, up):
    own = (says(advice, up) for label, advice in lines if hands.plural(Card(card)) in re.split(r",? ", label))
    return next(filter(None, own), None) or read_total(lines, Kind.HARD, 2 * int(card), up)


def written(cell):
    verb = {"buy": "buy low", "buy_most": "buy high"}.get(cell.play, cell.play)
    return f"{verb} (or {cell.otherwise})" if cell.otherwise in ("stand", "split") else verb


@pytest.mark.parametrize(
    "settings", [*({"preset": name} for name in PRESETS), {"peek": False, "surrender": True, "buying": True}]
)
def test_the_pocket_card_says_what_the_grid_says(settings):
    rules = parse_rules(settings)
    facts, parts = chart_facts(rules, 2), list(pocket_card(rules, 2).parts.values())
    for size, grids in ({2: facts.two_cards} | ({} if rules.up_card else facts.more_cards)).items():
        by_column = [parts[0]] * 5 + [parts[1]] * 5 if rules.up_card else [parts[size - 2]]
        for kind, rows in grids.items():
            for name, row in rows.items():
                for up, lines, cell in zip(facts.columns, by_column, row, strict=True):
                    read = read_pair(lines, name, up) if kind is Kind.PAIR else read_total(lines, kind, int(name), up)
                    assert read == written(cell)


def test_like_rows_are_merged():
    assert pocket_card(PRESETS["kitchen"], 1).parts["Dealer shows 2 to 6"][:3] == [
        ("Hard 11 or less", "hit"),
        ("Hard 12", "stand against 4–6; else hit"),
        ("Hard 13 or more", "stand"),
    ]


def test_the_pocket_cards_notes_speak_only_of_what_is_on_it():
    assert pocket_card(PRESETS["kitchen"], 1).notes == ["Soft: an ace counts 11."]
    assert not any("open to you" in note for note in pocket_card(PRESETS["simple"], 1).notes)


def test_five_cards_add_the_plays_that_change():
    rules = Rules(five_card_win=True)
    assert {square.letters for square in strategy(rules, 1).long_hands[-1].rows["Soft 18–20"]} == {"H"}
    assert ("Soft 18–20 in 4 cards", "hit") in pocket_card(rules, 1).parts["Dealer shows 2 to 6"]
    assert strategy(Rules(), 1).long_hands == []


@pytest.mark.parametrize(("draws_on", "highest"), [(False, 20), (True, 21)])
def test_no_tip_draws_on_a_soft_21_that_has_ended(draws_on, highest):
    assert f"soft {highest} or less" in strategy(Rules(five_card_win=True, draw_on_soft_21=draws_on), 1).tips[0]


def test_tips_follow_the_rules():
    assert "Always split eights and aces." in strategy(Rules(), 1).tips
    casino = strategy(PRESETS["casino"], 6).tips
    assert casino[:2] == ["Turn down insurance: it loses about 7 chips in every 100 put on it.", "Always split aces."]


@pytest.mark.parametrize(("odd_chips", "paid"), [("carry", "+1½ +3 +4½"), ("down", "+1 +3 +4"), ("up", "+2 +3 +5")])
def test_the_payout_table_rounds_as_the_referee_does(odd_chips, paid):
    assert payouts(Rules(max_stake=3, odd_chips=odd_chips)).rows["Blackjack"] == paid.split()


def test_the_payout_table_has_the_variants():
    rows = payouts(replace(PRESETS["pontoon"], three_sevens="3:1", min_stake=5)).rows
    assert [rows[label][0] for label in ("Five-card trick", "Three sevens", "Equal totals", "Dealer’s five cards")] == [
        *("+10", "+15", "−5", "−10")
    ]


@pytest.mark.parametrize(("lowest", "highest"), [(1, 11), (1, 1_000_000), (601, 640), (7, 7)])
def test_the_payout_table_shows_both_limits_and_few_stakes_between(lowest, highest):
    stakes = payouts(Rules(min_stake=lowest, max_stake=highest)).stakes
    assert (stakes[0], stakes[-1]) == (lowest, highest)
    assert stakes == sorted(set(stakes))[:10]


def dealers(rules, names):
    return [row.dealer for row in score_sheet(paper_table(rules, names)).rows]


def test_the_score_sheet_marks_dealers_only_when_they_can_be_foreseen():
    rules = Rules(rotate_every=2, rounds=5)
    assert dealers(rules, ["North", " ", "East"]) == [0, 0, 1, 1, 0]
    assert dealers(replace(rules, rotate_on_blackjack=True), ["North", "East"]) == [0, None, None, None, None]
    assert set(dealers(rules, [])) == {None}


def test_the_score_sheet_takes_over_from_a_live_table(start):
    game = start("North East South West", rotate_every=2, rounds=8)
    game.rounds("+-=", "+-=", "===")
    game.mark("South", "resting")
    game.do(do.Buy(game["West"].id, 20))
    sheet = score_sheet(game.table)
    columns = [(column.name, column.total, column.bought) for column in sheet.columns]
    assert columns == [("North", "50", ""), ("East", "54", ""), ("South", "46", ""), ("West", "70", "20")]
    assert [(row.round, row.dealer) for row in sheet.rows] == [(4, 1), (5, 3), (6, 3), (7, 0), (8, 0)]


@pytest.mark.parametrize("rounds", [1, 26, 40, 41, 100])
def test_the_score_sheets_have_a_row_for_every_round(rounds):
    table = paper_table(Rules(rounds=rounds), ["North", "East"])
    sheets = [score_sheet(table, page) for page in range(1, page_count(table) + 1)]
    assert [row.round for sheet in sheets for row in sheet.rows] == list(range(1, rounds + 1))
    assert [sheet.goes_on for sheet in sheets] == [True] * (len(sheets) - 1) + [False]


@pytest.mark.parametrize("names", [["North"] * 11, ["A" * 31]])
def test_the_score_sheet_refuses_what_would_not_fit(names):
    with pytest.raises(Problem):
        paper_table(Rules(), names)


def test_a_game_keeps_its_name_whatever_its_decks_and_stakes():
    assert (table_name(Rules(decks=2, max_stake=9)), table_name(Rules(peek=False))) == ("Family", "Our table")
