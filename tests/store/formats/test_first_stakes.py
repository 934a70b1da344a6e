"""The first release opened at the lowest even stake, and its files hold only the changes from that."""

import json

from tests.support.driver import Scorekeeper
from tests.support.released_files import RELEASED


def test_a_first_export_with_an_odd_minimum_keeps_its_stakes(db):
    file = json.loads((RELEASED / "evening-1.json").read_bytes())
    file["opening"]["rules"]["min_stake"] = 3
    actions = [{"do": "join", "name": "West", "after": 3}, {"do": "deal"}]
    file["entries"] = [{"at": file["started"], "action": action} for action in actions]
    file["totals"] = dict.fromkeys(["North", "East", "South", "West"], "50")
    imported = Scorekeeper.importing(db, json.dumps(file).encode())
    assert [seat.stake for seat in imported.table.round.seats] == [4, 4, 4]
