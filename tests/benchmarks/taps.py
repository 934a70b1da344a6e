"""Taps a round for each way of entry, counted while a script plays the same seeded rounds by touch in Chromium.

    python -m tests.benchmarks.taps [ROUNDS] [WAY...]

Five players and a dealer, Family rules. The scores are checked after every round. Changes of stake cost the same in
every way, and are given apart.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from companion.game.rules import Rules
from tests.support.browser import ways
from tests.support.browser.tablet import Tablet
from tests.support.harness import launch_chromium, running_server
from tests.support.scorekeeper import SEATS

PEOPLE = SEATS[:6]
SEED = 3


def count_the_piles(tablet, table):
    """Chips only: the whole evening's entry. Each field touched and each digit typed is a tap."""
    tablet.tap("Count and end the evening")
    for person in table.people:
        tablet.touch(tablet.page.get_by_label(person.name, exact=True))
        tablet.page.keyboard.type(str(person.pile))
        tablet.taps += len(str(person.pile))
    tablet.tap("Count and end the evening")
    tablet.tap("That is right")
    tablet.page.wait_for_url("**/result*")
    assert tablet.state()["chips"] == {person.name: person.pile for person in table.people}
    return tablet.taps


def main(count, entries):
    rounds = list(ways.seeded_rounds(PEOPLE, Rules(), count, SEED))
    print(f"{count} rounds, five players, seed {SEED}")
    with tempfile.TemporaryDirectory() as data, running_server(Path(data)) as server, sync_playwright() as playwright:
        tablet = Tablet(launch_chromium(playwright), server.tablet_url, reduced_motion="reduce")
        for entry in entries:
            tablet.set_up(PEOPLE, entry=entry)
            if entry == "none":
                print(f"none     0 taps a round; {count_the_piles(tablet, rounds[-1][2])} for the closing count")
            else:
                in_play, between = ways.play(tablet, entry, rounds)
                print(
                    f"{entry:8} {in_play / count:.2f} taps a round; {between / count:.2f} more for stakes", flush=True
                )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or ["cards", "dealt", "totals", "results", "none"])
