"""Times the pages of a large group: python -m tests.benchmarks.groups [--people N] [--evenings N] [--runs N]"""

import argparse
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from companion.evening import actions as do
from companion.game.moves import WayOfEntry
from companion.game.presets import parse_rules
from companion.store.database import writing
from companion.store.evenings import catalogue, starting
from companion.store.exchange import everything, importing
from companion.web.app import create_app
from tests.support.driver import opened
from tests.support.founding import found
from tests.support.visitor import Visitor

RULES = parse_rules({"preset": "money", "currency": "EUR"})


def large_group(db, people, count, seed=1):
    """Weekly evenings of up to ten, each counted at its end. Nobody ticks a payment, which is the slowest case.

    No page reads an evening's rounds, so longer evenings would change only the export and the import.
    """
    chance, names = random.Random(seed), [f"Player {number}" for number in range(1, people + 1)]
    with writing(db):
        for week in range(count):
            seated = chance.sample(names, min(10, people))
            started = (datetime(2026, 1, 2, 20, tzinfo=UTC) - timedelta(weeks=count - week)).isoformat()
            log = starting.start(db, do.Open(tuple(seated), RULES, WayOfEntry.NONE), started=started)
            gains = [chance.randint(0, 40) for _ in seated]
            piles = tuple((seat + 1, 50 + gain - gains[seat - 1]) for seat, gain in enumerate(gains))
            log.submit(do.Count(piles, ends=True))
    return found(db, people=names, rules=RULES)


def report(label, work, runs=1):
    times, used = [], time.process_time()
    for _ in range(runs):
        started = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - started))
    used = 1000 * (time.process_time() - used) / runs
    print(f"{statistics.median(times):7.1f} {max(times):7.1f} {used:9.1f}   {label}", flush=True)
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=40)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder)) as db, opened(Path(folder, "new")) as new:
        visitor = Visitor(create_app(Path(folder)))
        home = f"/group/{large_group(db, options.people, options.evenings).id}"

        def page(label, path, runs=options.runs):
            response = report(label, lambda: visitor.request("GET", path), runs)
            assert response.status_code == 200

        print(" median slowest processor, ms")
        page("first look, which compiles the templates and loads Babel's data", home, 1)
        page("the group's page", home)
        db.execute("DELETE FROM summaries")
        page("the group's page with the cache emptied, once", home, 1)
        page("a person's page, first look", f"{home}/person?name=Player 1", 1)
        page("a person's page", f"{home}/person?name=Player 1")
        page("next evening", f"{home}/next")
        page("the latest result", f"/evening/{catalogue.newest_first(db, 1)[0].evening.id}/result")
        page("past evenings", "/evenings")
        page("home", "/")
        content = report("export everything", lambda: everything.export(db))
        report(f"import its {len(content) / 1e6:.1f} MB", lambda: importing.take(new, importing.check(content)))


if __name__ == "__main__":
    main()
