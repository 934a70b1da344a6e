from datetime import UTC, datetime

from companion.evening.groups import league
from companion.evening.groups.league import Feat
from companion.evening.groups.summary import Past, Score, Summary


def evening(id, unit="chips", rounds=1, ended=True, sample=False, **nets):
    best = max(nets.values())
    scores = tuple(Score(seat, name, True, net == best, net) for seat, (name, net) in enumerate(nets.items(), 1))
    return Past(id, datetime.now(UTC), sample, "", None, None, Summary(ended, rounds, unit, scores, ()))


EVENINGS = [
    evening("a", North=30, East=10, South=-40),
    evening("b", rounds=9, East=20, South=-20),
    evening("c", north=30, East=5, South=-35),
    evening("d", North=-5, East=-5, South=10),
    evening("e", "EUR", North=900, East=-900),
    evening("f", ended=False, North=900, East=-900),
    evening("g", sample=True, North=900, East=-900),
]
NIGHTS = league.nights(EVENINGS, "chips", league.by_name(EVENINGS))


def test_the_table_counts_ended_evenings_of_one_unit():
    assert league.units(EVENINGS) == ["chips", "EUR"]
    assert league.table(NIGHTS) == [(1, "North", 3, 2, 55), (2, "East", 4, 1, 30), (3, "South", 4, 1, -85)]


def test_records_name_everyone_level_and_a_missed_evening_breaks_no_run():
    assert {feat: (value, holders, past and past.id) for feat, value, holders, past in league.records(NIGHTS)} == {
        Feat.BEST_NIGHT: (30, ["North"], "a"),
        Feat.WORST_NIGHT: (40, ["South"], "a"),
        Feat.WINS_IN_A_ROW: (2, ["North"], "c"),
        Feat.AHEAD_IN_A_ROW: (3, ["East"], "c"),
        Feat.MOST_EVENINGS: (4, ["East", "South"], None),
        Feat.LONGEST_EVENING: (9, [], "b"),
    }


def test_a_running_total_holds_through_a_missed_evening():
    assert [totals["North"] for totals in league.running_totals(NIGHTS, ["North"])] == [30, 30, 60, 55]


def test_two_spellings_at_one_table_are_one_person_once():
    nights = league.nights(
        [evening("a", Tom=10, Thomas=-4, East=-6)], "chips", lambda name: name.replace("Thomas", "Tom")
    )
    assert league.table(nights)[0] == (1, "Tom", 1, 1, 6)
