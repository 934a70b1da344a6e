"""The score sheet of an evening that has begun."""

from companion.evening import actions as do
from companion.evening.table import Presence
from companion.words.sheets.score import score_sheet


def totals(game):
    sheet = score_sheet(game.table)
    return [column.total for column in sheet.columns], sheet.house


def test_in_chips_only_the_totals_so_far_are_left_to_be_written_in(start):
    game = start(entry="none")
    assert totals(game) == (["50"] * 3, "0")
    game.do(do.Deal(), do.Buy(2, 10))
    assert totals(game) == ([""] * 3, "")
    assert score_sheet(game.table).columns[1].bought == "10"


def test_someone_who_played_and_left_keeps_their_column_and_never_deals(start):
    game = start("North East South West", rotate_every=2)
    game.mark("West", Presence.LEFT)
    game.rounds("B-")
    game.mark("East", Presence.LEFT)
    sheet = score_sheet(game.table)
    columns = [(column.name, column.total, column.has_left) for column in sheet.columns]
    assert columns == [("North", "50", False), ("East", "53", True), ("South", "48", False)]
    assert [row.dealer for row in sheet.rows[:4]] == [0, 2, 2, 0]
