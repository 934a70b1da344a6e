"""Times the result page and state.json for 16 people: python -m tests.benchmarks.result [--rounds N] [--runs N]"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.evening.money import payments
from companion.evening.table import Presence
from companion.game.presets import parse_rules
from companion.store.caches import reviews
from companion.store.database import writing
from companion.web.app import create_app
from tests.support.driver import Scorekeeper, opened
from tests.support.visitor import Visitor

# Each person's winnings. Many groups that add up to zero are what makes the fewest transfers hard to find.
WINNINGS = {
    "eight pairs": [1, -1] * 8,
    "many groups, no pair": [2] * 5 + [-1] * 10 + [0],
    "small and mixed": [2, -3, 4, -5, 2, -1, 4, -3, 6, -5, 2, -1, 4, -3, 2, -5],
    "no group": [2**power for power in range(15)] + [1 - 2**15],
}


def sixteen_people(db, rounds, **rules):
    """Ten sit down and play by card, and after half the rounds six of them give way to newcomers."""
    game = Scorekeeper.start(db, [f"Seat {number}" for number in range(1, 11)], parse_rules({"decks": 6} | rules))
    play(game, rounds // 2)
    for number in range(1, 7):
        game.do(do.SetPresence(number, Presence.LEFT), do.Join(f"Seat {number + 10}", 10))
    play(game, rounds - rounds // 2)
    return game


def play(game, rounds):
    with writing(game.db):
        state = game.log.state()
        for action in sample.play(state.table, rounds, seed=state.revision):
            game.evening.submit(action)


def count(game, winnings):
    piles = tuple((person.id, person.handed + won) for person, won in zip(game.table.people, winnings, strict=True))
    game.do(do.Count(piles, do.Difference.HOUSE))


def report(visitor, game, label, runs):
    figures = []
    for page in ("result", "state.json"):
        times, used = [], time.process_time()
        for _ in range(runs):
            started = time.perf_counter()
            assert visitor.request("GET", f"/evening/{game.id}/{page}").status_code == 200
            times.append(1000 * (time.perf_counter() - started))
        used = 1000 * (time.process_time() - used) / runs
        figures.append(f"{statistics.median(times):6.1f} {max(times):7.1f} {used:9.1f}")
    print("   ".join([*figures, label]), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder)) as db:
        visitor = Visitor(create_app(Path(folder)))
        game = sixteen_people(db, options.rounds, buy_in=1000, currency="EUR", starting_chips=100_000)
        print(f"{'result, ms':27}state.json, ms\nmedian slowest processor   median slowest processor")
        reviews.catch_up(game.log)  # as the server does during play
        report(visitor, game, "first look, which compiles the templates and loads Babel's data", 1)
        report(visitor, game, "as played, with the house pile shared", options.runs)
        for label, winnings in WINNINGS.items():
            count(game, winnings)
            report(visitor, game, label, options.runs)
        game.do(do.NoteHandovers(tuple(payments.still_owed(game.table))))
        count(game, WINNINGS["small and mixed"])
        report(visitor, game, "15 payments ticked, and then the totals changed", options.runs)


if __name__ == "__main__":
    main()
