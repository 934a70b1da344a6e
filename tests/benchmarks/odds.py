"""What the odds cost: python -m tests.benchmarks.odds {chart,search,taps} [--runs N] [--beside CHECKOUT]"""

import argparse
import http.client
import itertools
import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

RULE_SETS = (
    "decks=1",
    "decks=6",
    "preset=pontoon",
    "decks=8 dealer_hits_soft_17=true hit_split_aces=true min_stand=17 buying=true double_on=none ties=dealer",
)


def run_chart(settings, checkout=None):
    """Seconds by the clock, seconds of processor time, and peak megabytes."""
    command = [sys.executable, "-m", "companion", "chart", "--json", *(f"--set={each}" for each in settings.split())]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=checkout)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / megabyte


def show(label, runs):
    clock, processor, memory = zip(*runs, strict=True)
    times = f"clock {statistics.median(clock):.2f} s, processor {statistics.median(processor):.2f} s"
    print(f"{times}, {max(memory):3.0f} MB  {label}", flush=True)


def chart(options):
    """The whole process, with no odds cached."""
    for settings in RULE_SETS:
        show(settings, [run_chart(settings) for _ in range(options.runs)])
    if options.beside:
        turns = [(run_chart("decks=6"), run_chart("decks=6", options.beside)) for _ in range(options.runs)]
        for label, runs in zip(("here", options.beside), zip(*turns, strict=True), strict=True):
            show(f"decks=6, taking turns: {label}", runs)


def search(options):
    """Climbs towards the slowest rule set, one rule at a time, from the slowest known."""
    from companion.game.rules import HOUSE_RULES

    slowest = dict(setting.split("=") for setting in RULE_SETS[-1].split())
    longest = 0
    choices = {key: rule.options or (0, 15, 17) for key, rule in HOUSE_RULES.items() if rule.affects_odds}
    picker = random.Random(1)
    for key in itertools.islice(itertools.cycle(choices), options.runs * 3):
        tried = slowest | {key: picker.choice(choices[key])}
        settings = " ".join(f"{key}={value}".lower() for key, value in tried.items())
        _, processor, _ = found = run_chart(settings)
        if processor > longest:
            slowest, longest = tried, processor
            show(settings, [found])


def ask_for_odds(port, crowd):
    """All at once, each for other rules, and again whenever told to. Returns how often the server was busy."""

    def ask(number):
        page = "/edge" if number % 2 else "/chart"
        query = f"decks={number % 8 + 1}&max_hands={number // 8 % 4 + 1}&peek={number < 32}&surrender={crowd > 6}"
        for refusals in itertools.count():
            link = http.client.HTTPConnection("127.0.0.1", port)
            link.request("GET", f"{page}?{query.lower()}", headers={"Accept": "application/json"})
            response = link.getresponse()
            response.read()
            link.close()
            if response.status != 503:
                assert response.status == 200, response.status
                return refusals
            time.sleep(float(response.headers.get("Retry-After", 1)))

    with ThreadPoolExecutor(crowd) as pool:
        return sum(pool.map(ask, range(crowd)))


def taps(options):
    """A tap's round trip while nobody, six and sixty ask for odds."""
    from companion.evening.demo import sample
    from tests.support.harness import running_server
    from tests.support.scorekeeper import Scorekeeper, stored_evening

    spawning = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawning) as askers:
        id, state = stored_evening(Path(folder), rounds=5)
        script = enumerate(sample.play(state.table, 10**6, seed=2), state.revision)
        with running_server(Path(folder)) as server:
            keeper = Scorekeeper(server.port, id)
            for crowd in (0, 6, 60):
                asking = askers.submit(ask_for_odds, server.port, crowd) if crowd else askers.submit(time.sleep, 5)
                times, began = [], time.perf_counter()
                while not asking.done():
                    time.sleep(0.04)
                    revision, action = next(script)
                    started = time.perf_counter()
                    keeper.tap(revision, action)
                    times.append(1000 * (time.perf_counter() - started))
                p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
                print(
                    f"{crowd:2} asking: {len(times)} taps, median {statistics.median(times):.0f} ms, "
                    f"95% within {p95:.0f} ms, slowest {max(times):.0f} ms; "
                    f"done in {time.perf_counter() - began:.1f} s, busy {asking.result() or 0} times",
                    flush=True,
                )


def main():
    benchmarks = {benchmark.__name__: benchmark for benchmark in (chart, search, taps)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--beside", type=Path, help="another checkout, to time six decks in turn with this one")
    options = parser.parse_args()
    benchmarks[options.benchmark](options)


if __name__ == "__main__":
    main()
