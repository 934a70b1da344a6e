import csv
import io
import json

import pytest

from companion.evening import actions as do
from companion.game.refusal import Refused
from companion.store import archive, spreadsheet
from tests.evening.driver import Scorekeeper, opened


@pytest.fixture
def game(start):
    game = start("Zoë =1+1 東")
    game.do(do.SetStake(2, 3), do.Buy(2, 10))
    game.rounds("B-", "++")
    game.do(do.Void(2, "Cards, “seen”"))
    game.press("enter 9 5 6 u")
    return game


@pytest.fixture
def elsewhere(tmp_path):
    with opened(tmp_path / "elsewhere") as db:
        yield db


def rows(game):
    return list(csv.DictReader(io.StringIO(spreadsheet.export_csv(game.log).decode("utf-8-sig"))))


def test_csv_has_a_row_for_each_seat_with_plain_numbers(game):
    played = [
        (r["Round"], r["Dealer"], r["Hands"], r["Net"], r["Total"]) for r in rows(game) if r["Status"] == "played"
    ]
    assert played[:2] == [("1", "Zoë", "[A 10]", "4.5", "64.5"), ("1", "Zoë", "[10 7]", "-2", "48")]
    assert [row["Net"] for row in rows(game) if row["Status"] == "total"] == ["0", "4.5", "-2"]


def test_csv_is_marked_as_utf8_and_holds_no_formula(game):
    assert spreadsheet.export_csv(game.log).startswith(b"\xef\xbb\xbf")
    assert {row["Player"] for row in rows(game)} == {"", "Zoë", "'=1+1", "東"}
    assert [cell for row in rows(game) for cell in row.values() if cell.startswith("=")] == []


def test_csv_for_points_has_no_stakes(start):
    game = start(scoring="points")
    game.rounds("+-")
    assert "Stake" not in rows(game)[0]


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda content: content,
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: json.dumps(json.loads(content), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["as exported", "byte-order mark", "reformatted on Windows"],
)
def test_an_import_is_identical_and_can_be_played_on(game, elsewhere, saved_as):
    copy = Scorekeeper.importing(elsewhere, saved_as(game.exported()))
    assert (copy.table, copy.story, copy.exported()) == (game.table, game.story, game.exported())
    copy.press("6 s t t s t")
    assert copy.totals["東"] == 50


def swapped(old, new):
    return lambda content: content.replace(old.encode(), new.encode(), 1)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: b"", "damaged"),
        (lambda content: content[:-40], "damaged"),
        (lambda content: b"[" * 100_000, "damaged"),
        (lambda content: content.decode().encode("utf-16"), "UTF-8"),
        (lambda content: content.ljust(archive.LARGEST_FILE + 1), "larger than 16 MB"),
        (swapped('"version":1', '"version":2'), "Upgrade"),
        (swapped("blackjack-companion", "bridge"), "not an evening"),
        (swapped('"129/2"', '"500"'), "totals"),
        (swapped('"9/2"', '"9"'), "results"),
        (swapped('"9/2"', '"9/0"'), "amount"),
        (swapped('"move":"7"', '"move":"9"'), "results"),
        (swapped('"stake":3', '"stake":30'), "Entry 1"),
        (swapped('"max_hands":4', '"max_hands":9'), "max_hands"),
        (swapped('"max_hands":4', '"max_hand":2'), "max_hand"),
        (swapped('"do":"deal"', '"do":"cheat"'), "cheat"),
        (swapped('"names":["Zoë"', '"names":["東"'), "both"),
    ],
)
def test_a_spoilt_file_is_refused_and_changes_nothing(game, elsewhere, spoil, words):
    with pytest.raises(Refused, match=words):
        Scorekeeper.importing(elsewhere, spoil(game.exported()))
    assert (elsewhere["evenings"].count, elsewhere["entries"].count) == (0, 0)


def test_a_repeated_import_is_refused(game, db):
    content = game.exported()
    state = game.press("6").state
    with pytest.raises(Refused, match="already"):
        Scorekeeper.importing(db, content)
    assert game.log.state() == state
