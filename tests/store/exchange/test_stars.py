import csv
import io
import json
from collections import Counter
from dataclasses import replace

import pytest

from companion.evening import actions as do
from companion.store.exchange import spreadsheet
from companion.words.problem import Problem
from tests.support.driver import Scorekeeper, opened
from tests.support.random_evening import RandomEvening


class RandomRace(RandomEvening):
    def books_balance(self):
        records = [self.game.log.record(number) for number in range(1, self.table.number)]
        for person in self.table.people:
            assert person.chips == sum(record.gain_of(person.id) for record in records) >= 0
        assert self.table.house == 0


@pytest.fixture
def game(start):
    game = start(preset="kitchen", stars=3)
    game.rounds("--", "B-", "+-")
    game.do(do.Void(2), do.Ruling(1, (20, 0), "It was a blackjack"))
    return game


def test_an_evening_of_stars_comes_back_whole(game, tmp_path):
    with opened(tmp_path / "other") as db:
        copy = Scorekeeper.importing(db, game.exported())
        assert (copy.table, copy.story) == (game.table, game.story)
        assert (copy.totals, copy.table.ended) == ({"North": 0, "East": 3, "South": 0}, True)


def test_the_history_tells_a_correction_without_a_minus(game):
    assert game.last_event.replace("\u2068", "").replace("\u2069", "") == (
        "Round 1 has a host’s ruling. East gets 2 stars. North gives back 1 star. "
        "Note: It was a blackjack The evening ends."
    )


def test_stars_are_not_imported_as_points(game, tmp_path):
    file = json.loads(game.exported())
    for rules in (*file["rules"], file["opening"]["rules"]):
        rules["stars"] = 0
    with opened(tmp_path / "other") as db, pytest.raises(Problem):
        Scorekeeper.importing(db, json.dumps(file).encode())


def test_the_spreadsheet_has_the_dealers_star_and_no_minus(start):
    game = start(preset="kitchen")
    game.rounds("=-", "B-")
    rows = list(csv.DictReader(io.StringIO(spreadsheet.export_csv(game.log).decode("utf-8-sig"))))
    assert [" ".join((row["Round"], row["Player"], row["Net"], row["Total"])) for row in rows[:6]] == [
        *("1 East 0 0", "1 South 0 0", "1 North 1 1"),
        *("2 East 2 2", "2 South 0 0", "2 North 0 1"),
    ]


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_through_slips_and_corrections_stars_are_those_of_the_rounds_and_can_be_imported(db, tmp_path, seed):
    def start(names, rules, entry):
        return Scorekeeper.start(db, names, replace(rules, scoring="points", stars=4), entry)

    evening = RandomRace(start, Counter(), seed)
    for _ in range(12):
        evening.take_a_step()
    with opened(tmp_path / "other") as other:
        assert Scorekeeper.importing(other, evening.game.exported()).table == evening.table
