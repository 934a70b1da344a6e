import json
import unicodedata
from contextlib import closing
from decimal import Decimal

import pytest

from companion.evening import actions as do
from companion.game.ranking import Outcome
from companion.store import database
from companion.store.caches import reviews
from companion.store.exchange import evening_file, importing, spreadsheet
from companion.words.host import exchange
from companion.words.problem import Problem
from tests.support.driver import Scorekeeper, opened
from tests.support.released_files import RELEASED, rows

FIRST = (RELEASED / "every-action-1.json").read_bytes()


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


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda content: content,
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: json.dumps(json.loads(content), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
        lambda content: unicodedata.normalize("NFD", content.decode()).encode(),
    ],
    ids=["as exported", "byte-order mark", "reformatted on Windows", "accents apart"],
)
def test_an_import_is_identical_and_can_be_played_on(game, elsewhere, saved_as):
    copy = Scorekeeper.importing(elsewhere, saved_as(game.exported()))
    assert (copy.table, copy.story, copy.exported()) == (game.table, game.story, game.exported())
    copy.press("6 s t t s t")
    assert copy.totals["東"] == 50


def swapped(old, new, times=1):
    def swap(content):
        assert old.encode() in content
        return content.replace(old.encode(), new.encode(), times)

    return swap


def assert_refused(db, content, words):
    with pytest.raises(Problem, match=words):
        Scorekeeper.importing(db, content)
    assert [db[table].count for table in ("evenings", "heads", "entries")] == [0, 0, 0]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: b"", "empty"),
        (lambda content: content[:-40], "damaged"),
        (lambda content: b'{"a":' + b"[" * 100_000, "damaged"),
        (lambda content: b"[]", "not an evening"),
        (lambda content: content.decode().encode("utf-16"), "UTF-8"),
        (lambda content: content.ljust(evening_file.LARGEST_FILE + 1), "larger than 64 MB"),
        (swapped('"version":3', '"version":4'), "Upgrade"),
        (swapped("blackjack-companion", "bridge"), "not an evening"),
        (swapped('"129/2"', '"500"'), "totals"),
        (swapped('"9/2"', '"9"', -1), "do not balance"),
        (swapped('"house":"0"', '"house":"1"'), "do not balance"),
        (swapped('"nets":["9/2"', '"nets":["4"'), "do not balance"),
        (swapped('"net":"9/2"', '"net":"9/0"'), "net cannot be '9/0'"),
        (swapped('"max_hands":4', '"max_hands":9'), "max_hands"),
        (swapped('"max_hands":4', '"max_hand":2'), "max_hand is not known"),
        (swapped('"house":"0",', ""), "table/house is missing"),
        (swapped('"do":"deal"', '"do":"cheat"'), "cheat"),
        (swapped('"name":"Zoë"', '"name":"東"'), "both"),
        (swapped('"name":"=1+1"', '"name":"ZOË"'), "both"),
        (swapped('"name":"Zoë"', '"name":"Zo\\u001b[2J"'), "nobody can be called"),
        (swapped('"name":"Zoë"', '"name":"\\u202eZoë"'), "nobody can be called"),
        (swapped('"name":"Zoë"', '"name":"\\u3164"'), "nobody can be called"),
        (swapped("Cards, ", "x" * 200, -1), "does not fit"),
        (swapped('"stint":{"dealer":1', '"stint":{"dealer":7'), "does not fit"),
        (swapped('"people/1/stakes/0"', '"people/7/stakes/0"'), "people/7"),
        (swapped('"payout":1', '"payout":8'), "payout"),
    ],
)
def test_a_spoilt_file_is_refused_and_changes_nothing(game, elsewhere, spoil, words):
    assert_refused(elsewhere, spoil(game.exported()), words)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (swapped('"nets":["-3","-2"]', '"nets":["3","-2"]'), "do not balance"),
        (swapped('"nets":["0","0"]', '"nets":["1","0"]'), "do not balance"),
        (swapped('"nets":["-3","-2"]', '"nets":["-3"]'), "damaged at entry"),
        (swapped('"stake":3', '"stake":30'), "damaged at entry 1"),
        (swapped('"move":"7"', '"move":"Z"'), "cannot be 'Z'"),
        (swapped('"move":"6"}}]', '"move":"total-20"}}]'), "damaged at entry"),
        (swapped('"names":["North"', '"names":["East"'), "both"),
        (swapped('"names":["North"', '"names":[" "'), "nobody can be called"),
    ],
)
def test_a_spoilt_first_export_is_refused_too(elsewhere, spoil, words):
    assert_refused(elsewhere, spoil(FIRST), words)


def test_results_are_kept_where_the_referee_would_differ(game, elsewhere):
    content = swapped('"3:2"', '"2:1"', -1)(game.exported())
    [imported], copy = importing.check(content).evenings, Scorekeeper.importing(elsewhere, content)
    assert (imported.recorded, copy.totals) == ((1,), game.totals)
    assert [row["Result"] for row in rows(copy) if row["Round"] == "1"] == ["as recorded", "17 against 18"]
    assert "round 1 differently" in exchange.recorded(imported.recorded)
    assert evening_file.check(json.loads(copy.exported())).recorded == (1,)
    assert reviews.reports(copy.log) == {}


@pytest.mark.parametrize(
    ("spoil", "recorded"),
    [
        (swapped('"blackjack_pays":"3:2"', '"blackjack_pays":"2:1"', -1), (4,)),
        (swapped('"move":"9"', '"move":"2"'), (1,)),
        (swapped('"move":"9"', '"move":"K"'), (1,)),
    ],
    ids=["pays otherwise", "the round has not ended", "a card is refused"],
)
def test_a_first_exports_results_are_kept_too(elsewhere, spoil, recorded):
    [imported], copy = importing.check(spoil(FIRST)).evenings, Scorekeeper.importing(elsewhere, spoil(FIRST))
    assert (imported.recorded, copy.table.house, copy.totals["South"]) == (recorded, 61.5, 53)
    assert copy.log.record(recorded[0]).results[0].hands[0].outcome is Outcome.RECORDED


def test_a_program_that_read_the_first_export_finds_its_keys(game):
    export = json.loads(game.exported())
    assert json.loads(FIRST).keys() <= export.keys()
    assert [entry["nets"] for entry in export["entries"] if "nets" in entry] == [["9/2", "-2"], ["3", "2"], ["0", "0"]]
    assert (export["opening"]["names"], export["totals"]["=1+1"]) == (["Zoë", "=1+1", "東"], "129/2")


def test_a_file_is_checked_while_someone_else_writes(game, folder, db):
    content = swapped('"129/2"', '"500"')(game.exported())
    with closing(database.connect(folder)) as other, database.writing(other), pytest.raises(Problem, match="totals"):
        Scorekeeper.importing(db, content)


def test_a_repeated_import_changes_nothing(game, db):
    content = game.exported()
    state = game.press("6").state
    Scorekeeper.importing(db, content)
    assert game.log.state() == state


def test_a_spreadsheet_is_refused_in_a_plain_sentence(game, elsewhere):
    assert_refused(elsewhere, spreadsheet.export_csv(game.log), "A CSV cannot be imported.$")


def test_an_evening_for_money_says_the_money(start, game):
    paid = start(bank="dealer", buy_in=Decimal(10), currency="EUR")
    paid.rounds("+=")
    assert json.loads(paid.exported())["money"] == {
        "currency": "EUR",
        "nets": {"North": -40, "East": 40, "South": 0},
        "owed": [{"from": "North", "to": "East", "amount": 40}],
    }
    assert json.loads(game.exported())["money"] is None
