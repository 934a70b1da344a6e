"""Measures the database against the first release's exports, a tap late in an evening, and reading many evenings.

python -m tests.benchmarks.storage [RELEASED.tar.gz]
"""

import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.game.rules import Rules
from companion.store import database
from companion.store.caches import reviews
from companion.store.evenings import catalogue, starting
from companion.store.exchange import evening_file
from companion.store.log.entries import Log
from companion.store.taps import codec

SEATS = ("North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west")
FIRST_EXPORT = Path(__file__).parents[1] / "store" / "released" / "evening-1.json"


@contextmanager
def opened(folder):
    database.prepare(folder)
    with closing(database.connect(folder)) as db:
        # The disk's time is the table benchmark's business.
        db.execute("PRAGMA synchronous = OFF")
        yield db


def play(db, people, rounds, seed):
    """With tap ids as long as the table's script makes them."""
    chance = random.Random(seed)
    with database.writing(db):
        log = starting.start(db, do.Open(SEATS[:people], Rules()), id=f"{chance.getrandbits(48):012x}")
        for action in sample.play(log.state().table, rounds, seed):
            log.submit(action, f"{chance.getrandbits(84):021x}")
    return log


def size_of_export_1(db, log):
    """For an evening of deals, stakes, moves and purchases, which both releases spell alike."""
    file = json.loads(FIRST_EXPORT.read_text("utf-8")) | {"entries": []}
    for entry in evening_file.document(db, catalogue.find(db, log.id))["entries"]:
        action = {key: value for key, value in entry["action"].items() if key != "spot"}
        nets = {"nets": entry["nets"]} if "nets" in entry else {}
        file["entries"].append({"at": entry["at"][:19] + "Z", "action": action, **nets})
    return len(codec.encode(file))


def size_of(db):
    return db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]


def report(what, stored, exported):
    print(f"{what}: {stored / 1e6:.2f} MB, {stored / exported:.2f} times the first release's exports")


def ordinary_evenings(folder, people, count=20, rounds=30):
    with opened(folder) as db:
        empty, logs = size_of(db), [play(db, people, rounds, seed) for seed in range(count)]
        for log in logs:
            reviews.catch_up(log)
        exported = sum(size_of_export_1(db, log) for log in logs)
        report(f"{count} evenings of {rounds} rounds, {people} people", size_of(db), exported)
        print(f"  of which {empty / 1e6:.2f} MB is the empty database")


def released(folder, file):
    shutil.unpack_archive(file, folder)
    start = time.perf_counter()
    with opened(folder / "data") as db:
        seconds = time.perf_counter() - start
        for listed in catalogue.newest_first(db):
            reviews.catch_up(Log(db, listed.evening.id))
        exported = sum(path.stat().st_size for path in (folder / "exports").glob("*.json"))
        report(f"{Path(file).name}, {db['entries'].count:,} entries migrated in {seconds:.1f} s", size_of(db), exported)


def taps(folder, rounds):
    with opened(folder) as db:
        log, times = play(db, 4, rounds, seed=1), []
        for number, action in enumerate(sample.play(log.state().table, 20, seed=2)):
            start = time.perf_counter()
            log.submit(action, f"tap-{number}")
            times.append(time.perf_counter() - start)
        print(f"A tap after round {rounds:,}: median {1000 * statistics.median(times):.2f} ms")


def many_evenings(folder, count=1000):
    with opened(folder) as db:
        checked = evening_file.check(evening_file.document(db, catalogue.find(db, play(db, 6, 3, seed=1).id)))
        ids = [f"{number:012x}" for number in range(count)]
        with database.writing(db):
            for id in ids:
                evening_file.add(db, checked._replace(id=id))
        start = time.perf_counter()
        catalogue.states(db, ids)
        print(f"The tables of {count:,} evenings of 6 people: {1000 * (time.perf_counter() - start):.0f} ms")


def main(*files):
    with tempfile.TemporaryDirectory() as scratch:
        for number, file in enumerate(files):
            released(Path(scratch, f"released-{number}"), file)
        for people in (2, 4, 8):
            ordinary_evenings(Path(scratch, f"ordinary-{people}"), people)
        many_evenings(Path(scratch, "many"))
        for rounds in (1, 2000):
            taps(Path(scratch, f"taps-{rounds}"), rounds)


if __name__ == "__main__":
    main(*sys.argv[1:])
