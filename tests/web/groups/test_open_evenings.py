import pytest

from companion.evening import actions as do
from companion.evening.groups import group as grouping
from companion.evening.money import debts
from companion.store.caches import summaries
from companion.store.database import now
from companion.store.groups import records
from tests.support.founding import found, next_evening, played
from tests.web.groups.test_debts import EUROS


def test_every_open_evening_is_on_the_home_page(host, start):
    still_open, ended = [start() for _ in range(5)], [played(start(), "+-") for _ in range(3)]
    links = {element.get("href") for element in host.read("/").elements}
    assert [f"/evening/{game.id}" in links for game in (*still_open, *ended)] == [True] * 5 + [False] * 3
    ended[0].do(do.Reopen())
    assert f"/evening/{ended[0].id}" in {element.get("href") for element in host.read("/").elements}


@pytest.mark.parametrize("opening", [do.Reopen(), do.Undo()])
def test_an_evening_that_is_opened_again_keeps_its_season_and_its_debts(host, db, opening):
    group = found(db, people=["North", "East", "South"], rules=EUROS)
    game = next_evening(db, group)
    game.do(do.SetKitty(False))
    played(game, "+-")
    records.change(db, group.id, lambda each, _: grouping.new_season(each, "", now()))
    game.do(opening)
    page = host.read(f"/group/{group.id}?season=1")
    assert "Season 1 1 evening" in page.text
    assert "South owes East €0.40." in page.text
    game.rounds("+-")
    game.press("enter")
    page = host.read(f"/group/{group.id}/debts")
    assert "South owes East €0.80." in page.text
    assert "Nobody owes anything." in host.send(page.form("back=group")).text


def test_an_evening_that_never_ended_has_no_debts_and_no_place_yet(db):
    next_evening(db, found(db, rules=EUROS)).rounds("+-")
    [past] = summaries.newest_first(db)
    assert (past.counts, list(debts.unpaid([past]))) == (False, [])
