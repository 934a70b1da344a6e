"""Random evenings on the real store: every page shows them, and an export holds them whole."""

import re
from collections import Counter
from functools import partial

import pytest

from companion.store.exchange import spreadsheet
from companion.web.app import create_app
from tests.support.driver import Scorekeeper, opened
from tests.support.pure_driver import Driver
from tests.support.random_evening import RandomEvening
from tests.support.visitor import Visitor


@pytest.mark.parametrize("seed", range(10))
def test_a_stored_evening_plays_as_in_memory_and_is_shown_and_exported(db, folder, tmp_path, seed):
    def read(path):
        text = visitor.read(f"/evening/{game.id}{path}").text
        assert game.table.rules.for_chips or not re.search(r"chip|\bstake", text, re.IGNORECASE)

    db.execute("PRAGMA synchronous = OFF")
    stored, in_memory = (RandomEvening(start, Counter(), seed) for start in (partial(Scorekeeper.start, db), Driver))
    game, visitor = stored.game, Visitor(create_app(folder))
    for _ in range(20):
        stored.take_a_step()
        in_memory.take_a_step()
        assert game.log.state() == in_memory.game.log.state()
        read("/view")
    for path in ("", "/history", "/result", "/panel/people"):
        read(path)
    with opened(tmp_path / "elsewhere") as other_db:
        copy = Scorekeeper.importing(other_db, game.exported())
        assert (copy.table, copy.story, copy.exported()) == (game.table, game.story, game.exported())
        assert spreadsheet.export_csv(copy.log) == spreadsheet.export_csv(game.log)
