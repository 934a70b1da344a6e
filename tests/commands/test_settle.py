"""`companion settle`, as a script or a person would run it."""

import json

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.game.written_rounds import LONGEST_LINE


def hand(cards, **more):
    return {"cards": cards.split(), **more}


def line(dealer="8 Q", *hands, rules=None, **seat):
    """One seat's round. By default Ann's 19 beats 18, and wins 4."""
    seat = {"name": "Ann", "stake": 4, "hands": list(hands or [hand("J 9")]), **seat}
    return json.dumps({"rules": rules or {}, "dealer": dealer.split(), "seats": [seat]}, ensure_ascii=False)


def settle(text, *options):
    return CliRunner().invoke(main, ["settle", "-", *options], input=text, catch_exceptions=False)


def answers(text):
    return [json.loads(answer) for answer in settle(text, "--json").stdout.splitlines()]


def test_a_file_that_all_settles_exits_with_0(tmp_path):
    rounds = tmp_path / "rounds.jsonl"
    rounds.write_text(f"{line()}\n{line('8', hand('A J'), stake=1)}\n", encoding="utf-8")
    result = CliRunner().invoke(main, ["settle", str(rounds), "--json"])
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        '{"nets": [4], "outcomes": [["higher"]]}',
        '{"nets": [1.5], "outcomes": [["blackjack"]]}',
    ]


def test_a_refused_round_exits_with_1_and_does_not_stop_the_rest():
    result = settle(f"{line('8 7')}\n\n{line(name='Zoë')}")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "Line 1: refused (dealer). The dealer has 15 and must draw.",
        "Line 3: Zoë +4 (19 against 18)",
    ]


@pytest.mark.parametrize(("name", "cause"), [("missing", "No such file"), (".", "Invalid value"), ("utf-16", "UTF-8")])
def test_a_file_that_cannot_be_read_exits_with_2(tmp_path, name, cause):
    (tmp_path / "utf-16").write_text(line(), encoding="utf-16")
    result = CliRunner().invoke(main, ["settle", str(tmp_path / name)])
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("layout", ["\ufeff{0}\n{0}\n", "{0}\r\n{0}\r\n", "{0}\r{0}", "\n \t\r\n  {0}  \n\n{0}"])
def test_files_are_read_however_an_editor_saved_them(tmp_path, layout):
    saved = tmp_path / "rounds.jsonl"
    saved.write_bytes(layout.format(line()).encode())
    from_file = CliRunner().invoke(main, ["settle", str(saved), "--json"]).stdout
    assert [json.loads(answer)["nets"] for answer in from_file.splitlines()] == [[4], [4]]
    assert settle(saved.read_bytes(), "--json").stdout == from_file


@pytest.mark.parametrize(
    ("text", "net"),
    [
        (line("8♦ qs", hand("t 9H"), rules={"Preset": "CASINO"}), 4),
        (line(hands=[{"cards": [10, 9.0]}], stake=10.0, chips=10.5, rules={"max_stake": 10.0, "decks": 2.0}), 10),
        (line(name=None, chips=None), 4),
        (line(stake=1_000_000, rules={"max_stake": 1_000_000}), 1_000_000),
        (line("8", hand("A J"), stake=1, rules={"blackjack_pays": "6:5"}), 1.2),
        (line("8 Q", hand("4 7 9", doubled=True), hand("4 J"), chips=12), 4),
        (line("8 Q", hand("4 7 9", doubled=True), stake=None, rules={"scoring": "points"}), 2),
        (line("8 Q", hand("A A"), hand("A 9"), hand("A 8"), rules={"resplit_aces": True}), 4),
        (line("A", hand("J 6 7"), insured=True, rules={"insurance": True}), -6),
        (line("J A", hand("J 9")), -4),
        (line("8 2", hand("J 6 7")), -4),
        (line("8 2 3 Q", hand("J 6 7")), -4),
    ],
)
def test_rounds_that_settle(text, net):
    assert [answer.get("nets", answer) for answer in answers(text)] == [[net]]


def test_each_seat_gets_a_net_and_a_name_on_the_rounds_one_line():
    seats = [{"stake": 1, "hands": [hand("J 7")]}, {"name": "Mary\nAnn", "stake": 2, "hands": [hand("J 8")]}]
    text = json.dumps({"dealer": ["8", "Q"], "seats": seats})
    assert answers(text)[0]["nets"] == [-1, 0]
    assert settle(text).stdout == "Line 1: Seat 1 −1 (17 against 18), Mary Ann 0 (both have 18, a push)\n"


REFUSED = {
    "bad_input": [
        ("hello", "one JSON object a line"),
        ("null", "got `null`"),
        (f"[{line()}]", "got `array`"),
        (line()[:-1], "truncated"),
        ('{"seats": [{"stake": 1, "hands": [{"cards": [2, 3]}]}]}', "`dealer`"),
        ('{"dealer": [2], "seats": []}', "$.seats"),
        ('{"dealer": ' + "[" * 40_000 + "]" * 40_000 + "}", "not a round"),
        (line(name="A" * LONGEST_LINE), "at most 100,000 characters"),
        (line(bet=2), "`bet`"),
        (line(stake=None), "no stake"),
        (line(rules={"scoring": "points"}), "none when scoring is points"),
        (line(stake=float("nan")), "malformed"),
        (line(chips=float("inf")), "malformed"),
        (line(chips=1e300), "chips"),
        (line(chips="lots"), "chips"),
        (line(insured="yes"), "insured"),
        (line(hands=[{"cards": ["J", None]}]), "not a card"),
        (line(rules={"jokers": True}), "jokers"),
        (line(rules={"decks": 2.5}), "decks"),
    ],
    "stake": [
        *((line(stake=stake), "from 1 to 5") for stake in (0, 1.5, True, 10**30, 1e300, [2])),
        (line().replace('"stake": 4', '"stake": 1e999'), "from 1 to 5"),
        (line(stake="4"), "without quotes"),
        (line(chips=3.5), "holds only 3½"),
        (line("8 Q", hand("4 7 9", doubled=True), chips=7), "to double"),
        (line("A 8", insured=True, chips=5, rules={"insurance": True}), "to insure"),
        (line("8 Q", *[hand("A 9")] * 3, chips=11, rules={"resplit_aces": True}), "to split"),
    ],
    "deck": [(line("Q Q", hand("Q Q Q")), "4 queens")],
    "move": [
        (line("8 Q", hand("J")), "two cards"),
        (line("8 Q", hand("4 7", doubled=True)), "must take it"),
        (line("8 Q", hand("A J 2")), "had blackjack"),
        (line("8 Q", hand("2 3 4 5", doubled=True)), "the one card of a double"),
        (line("8 Q", hand("A 3 4"), hand("A 5")), "split ace gets one card"),
        (line("8 Q", *[hand("A 9")] * 3), "split only once"),
        (line("8 Q", hand("2 2 3 3 4 4"), rules={"five_card_win": True}), "five cards"),
        (line("J A", hand("9 9"), hand("9 8")), "The peek would have found"),
        (line("J A", hand("J 6", surrendered=True), rules={"surrender": True}), "The peek would have found"),
        (line("A 8", insured=True), "no insurance"),
    ],
    "dealer": [
        (line("8"), "hole card is missing"),
        (line("8 Q 2"), "stands on 18"),
        (line("8 Q 2", hand("J 6 7")), "stands on 18"),
        (line("J A 5"), "has blackjack"),
    ],
}


@pytest.mark.parametrize(
    ("code", "text", "cause"),
    [pytest.param(code, text, cause, id=f"{code}: {cause}") for code in REFUSED for text, cause in REFUSED[code]],
)
def test_a_refusal_has_its_code_and_names_the_cause(code, text, cause):
    refused, settled = answers(f"{text}\n{line()}")
    assert refused["error"] == code
    assert cause in refused["message"]
    assert settled["nets"] == [4]
