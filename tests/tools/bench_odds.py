"""Times the whole `companion chart --json` process with nothing cached, then the coach: bench_odds.py [--runs N]"""

import argparse
import os
import statistics
import subprocess
import sys
import time

RULE_SETS = (
    "decks=1",
    "decks=6",
    "decks=6 max_hands=1",
    "decks=8 dealer_hits_soft_17=true five_card_win=true surrender=true",
    "decks=8 dealer_hits_soft_17=true hit_split_aces=true resplit_aces=true double_on=none ties=dealer",
)


def run_chart(settings):
    """Seconds by the clock, seconds of processor time, and peak megabytes."""
    command = [sys.executable, "-m", "companion", "chart", "--json", *(f"--set={each}" for each in settings.split())]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / megabyte


def time_coach(repeats=2000):
    # Imported only now, since a child process starts with its parent's peak memory.
    from companion.game import referee
    from companion.game.hand import Seat
    from companion.game.moves import MOVES
    from companion.game.rules import Rules
    from companion.odds.coach import advise, review

    states = [referee.open_round(Rules(), 2, [Seat(name, 2) for name in ("East", "South", "West", "North")])]
    for move in "9  8 8 split 3 double K 10 stand  10 2 4 5  K Q stand  A 7 2 stand  7 5".split():  # noqa: SIM905
        states.append(referee.play(states[-1], MOVES[move]))
    for label, coach, round in ("advise a pair", advise, states[3]), ("review four seats", review, states[-1]):
        coach(round)
        started = time.process_time()
        for _ in range(repeats):
            coach(round)
        print(f"{label}: {1000 * (time.process_time() - started) / repeats:.2f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    print("median  slowest  processor  memory  rules")
    for settings in RULE_SETS:
        clock, processor, memory = zip(*(run_chart(settings) for _ in range(runs)), strict=True)
        times = f"{statistics.median(clock):4.2f} s  {max(clock):5.2f} s  {statistics.median(processor):7.2f} s"
        print(f"{times}  {max(memory):3.0f} MB  {settings}", flush=True)
    time_coach()


if __name__ == "__main__":
    main()
