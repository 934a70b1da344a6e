import re
from dataclasses import replace

import pytest

from companion.game.presets import PRESETS, parse_rules
from companion.game.refusal import Refused
from companion.game.rules import Rules
from companion.odds.chart import UP_CARD_NAMES, Kind
from companion.words.sheets.payouts import payouts
from companion.words.sheets.pocket import pocket_lines
from companion.words.sheets.score import score_sheet
from companion.words.sheets.strategy import strategy
from companion.words.sheets.wording import table_name


def says(advice, up):
    """What a reader takes from a pocket sentence for this up card; None if it is silent."""
    for clause in advice.split("; "):
        verb, _, against = clause.removeprefix("else ").partition(" against ")
        spans = [[UP_CARD_NAMES.index(name) for name in part.split("–")] for part in against.split(", ") if part]
        if not spans or any(span[0] <= UP_CARD_NAMES.index(up) <= span[-1] for span in spans):
            return verb
    return None


def read_total(lines, kind, total, up):
    for hands, advice in lines:
        if match := re.fullmatch(rf"{kind.title()} (\d+)(?:–(\d+)| or (less|more))?", hands):
            lowest = 0 if match[3] == "less" else int(match[1])
            highest = 21 if match[3] == "more" else int(match[2] or match[1])
            if lowest <= total <= highest:
                return says(advice, up)
    return None


def read_pair(lines, card, up):
    name = "aces" if card == "A" else f"{card}s"
    own = next((says(advice, up) for hands, advice in lines if name in re.split(r",? ", hands)), None)
    return own or read_total(lines, Kind.HARD, 2 * int(card), up)


@pytest.mark.parametrize("settings", [*({"preset": name} for name in PRESETS), {"peek": False, "surrender": True}])
def test_the_pocket_card_says_what_the_grid_says(settings):
    plays = strategy(parse_rules(settings))
    low, high = pocket_lines(plays).values()
    for kind, rows in plays.grids.items():
        for name, row in rows.items():
            for up, lines, cell in zip(UP_CARD_NAMES, [low] * 5 + [high] * 5, row, strict=True):
                read = read_pair(lines, name, up) if kind is Kind.PAIR else read_total(lines, kind, int(name), up)
                assert read == (
                    f"{cell.play} (or {cell.otherwise})" if cell.otherwise in ("stand", "split") else cell.play
                )


def test_like_rows_are_merged():
    low, _ = pocket_lines(strategy(PRESETS["kitchen"].rules)).values()
    assert low[:3] == [
        ("Hard 11 or less", "hit"),
        ("Hard 12", "stand against 4–6; else hit"),
        ("Hard 13 or more", "stand"),
    ]


def test_five_cards_add_the_plays_that_change():
    plays = strategy(Rules(five_card_win=True))
    assert {cell.code for cell in plays.long_hands[4][Kind.SOFT, 20]} == {"H"}
    assert (Kind.HARD, 20) not in plays.long_hands[4]
    assert ("4 cards, soft 18–20", "hit") in pocket_lines(plays)["Dealer shows 2 to 6"]
    assert strategy(Rules()).long_hands == {}


def test_tips_follow_the_rules():
    assert "Always split 8s and aces." in strategy(Rules()).tips
    casino = strategy(PRESETS["casino"].rules).tips
    assert casino[:2] == ["Turn down insurance: it loses about 7 chips in every 100 put on it.", "Always split aces."]


@pytest.mark.parametrize(("odd_chips", "paid"), [("carry", "+1½ +3 +4½"), ("down", "+1 +3 +4"), ("up", "+2 +3 +5")])
def test_the_payout_table_rounds_as_the_referee_does(odd_chips, paid):
    assert payouts(Rules(max_stake=3, odd_chips=odd_chips)).rows["Blackjack"] == paid.split()


@pytest.mark.parametrize(("lowest", "highest"), [(1, 11), (1, 1_000_000), (601, 640), (7, 7)])
def test_the_payout_table_shows_both_limits_and_few_stakes_between(lowest, highest):
    stakes = payouts(Rules(min_stake=lowest, max_stake=highest)).stakes
    assert (stakes[0], stakes[-1]) == (lowest, highest)
    assert stakes == sorted(set(stakes))[:10]


def test_the_score_sheet_marks_dealers_only_when_they_can_be_foreseen():
    rules = Rules(rotate_every=2, rounds=5)
    assert [row.dealer for row in score_sheet(rules, ["Ann", " ", "Bo"]).rows] == [0, 0, 1, 1, 0]
    assert {row.dealer for row in score_sheet(replace(rules, rotate_on_blackjack=True), ["Ann", "Bo"]).rows} == {None}
    assert set(score_sheet(rules, []).names) == {""}


@pytest.mark.parametrize("names", [["Ann"] * 11, ["A" * 31]])
def test_the_score_sheet_refuses_what_would_not_fit(names):
    with pytest.raises(Refused):
        score_sheet(Rules(), names)


def test_a_preset_keeps_its_name_once_its_decks_are_counted():
    assert (table_name(Rules(decks=2)), table_name(Rules(peek=False))) == ("Family", "Our table")
