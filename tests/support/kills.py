"""Kills the server at random moments in play, and checks the books after each restart."""

import http.client
import json
import random
import sys
import tempfile
import threading
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from companion.evening import apply
from companion.evening.demo import sample
from companion.store import database
from companion.store.log.entries import Log
from tests.support.harness import running_server
from tests.support.scorekeeper import Scorekeeper, stored_evening


def survive(folder, kills, seed=0):
    id, (revision, table, *_) = stored_evening(folder, people=5)
    actions, chance, counts = sample.play(table, 10**6, seed), random.Random(seed), Counter()
    action = next(actions)
    with running_server(folder) as server:
        for _ in range(kills):
            keeper = Scorekeeper(server.port, id)
            killer = threading.Timer(chance.uniform(0.02, 0.5), server.process.kill)
            killer.start()
            with closing(keeper.link), suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
                while True:
                    keeper.tap(revision, action)
                    revision, table, action = revision + 1, _after(table, action), next(actions)
                    counts["answered taps"] += 1
            killer.join()
            server.kill()
            server.start()
            with closing(database.connect(folder)) as db:
                stored = Log(db, id).state()
                assert db.execute("PRAGMA quick_check").fetchone() == ("ok",)
            # The tap in flight may or may not be on the disk. Either way it is sent again, and must count once.
            assert (stored.revision, stored.table) in [(revision, table), (revision + 1, _after(table, action))]
            people = stored.table.people
            assert sum(person.chips for person in people) + stored.table.house == sum(p.handed for p in people)
            counts.update({"kills": 1, "kills between the commit and the answer": stored.revision - revision})
    return counts


def _after(table, action):
    return apply.apply(table, action).table


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        for what, count in survive(Path(data), int(sys.argv[1]) if sys.argv[1:] else 200).items():
            print(f"{count:,} {what}")
    print("No answered tap was lost, and the books balanced after every kill.")
