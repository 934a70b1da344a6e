"""Measures the site in Chromium: its size, opening, taps, memory, and what a kill loses.

python -m tests.benchmarks.device [--site DIR] [--openings N] [--taps N] [--rounds N] [--kills N] [--evenings N...]

DIR is a folder that holds a build in games/blackjack. The memory is read from /proc, so this needs Linux.
"""

import argparse
import json
import random
import shutil
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from companion.evening import actions as do
from companion.store import database
from tests.benchmarks import device_memory, storage
from tests.support.browser.device import SUB_PATH, Device, build_site, hosting

PLAYERS = ("North", "East", "South", "West", "Centre")
# A round in which everyone ties the dealer, so that it can be played for ever.
KEYS = ["Enter", "t", *["k", "q", "s"] * 4, "j"]
_NOTE_WHEN_USABLE = """new MutationObserver(() => {
  if (document.querySelector("main[data-revision]")) top.usableAt ??= top.performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-revision"] })"""
# From each key to the first task after the frame that shows its answer.
_TIME_TAPS = """() => {
  window.times = [];
  addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - pressed))))
    .observe(document.querySelector("main"), { attributeFilter: ["data-revision"] });
}"""
# Each time for rules that are new, so that nothing comes from a cache.
_KEEP_ASKING_FOR_ODDS = """async (address) => {
  const statuses = [];
  for (window.enough = false; !window.enough;) {
    const n = window.asked = (window.asked ?? 0) + 1;
    const rules = `decks=${1 + n % 8}&min_stand=${12 + (n >> 3) % 5}&dealer_hits_soft_17=${n % 80 >= 40}`;
    statuses.push((await fetch(`${address}?${rules}`)).status);
  }
  return statuses;
}"""
# After a chart the second Python stops, so each chart starts it again.
_ODDS_PAGES = {"edge": "while odds are worked out", "chart": "while the second Python starts, and charts are drawn"}
# Past the page's own queue, which would send a lost tap again and hide the loss.
_SEND_FOR_EVER = """async ([keys, after]) => {
  const { address, token } = document.querySelector("main").dataset;
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  for (;; after++) {
    const taps = [{ id: crypto.randomUUID(), tap: { do: "key", key: keys[(after - 1) % keys.length] } }];
    const answer = await fetch(`${address}/taps`, { method: "POST", headers, body: JSON.stringify({ after, taps }) });
    console.log(`answered ${(await answer.json()).revision}`);
  }
}"""


def processor_seconds(device):
    return sum(process["cpuTime"] for process in device.processes())


def old_evenings(folder, count):
    """Each is 30 rounds for four people. One is played, and the rest are copies of its rows."""
    with storage.opened(folder) as db:
        if count:
            storage.play(db, people=4, rounds=30, seed=1).submit(do.End())
            rows = {name: list(db[name].rows) for name in ("evenings", "heads", "entries")}
        for number in range(1, count):
            id = f"{number:012x}"
            db["evenings"].insert(rows["evenings"][0] | {"id": id, "watch_token": id, "position": -number})
            for name in ("heads", "entries"):
                db[name].insert_all(row | {"evening": id} for row in rows[name])
    return folder / database.FILE_NAME


def time_opening(start, count):
    runs = []
    for _ in range(count):
        with closing(start()) as device:
            device.context.add_init_script(_NOTE_WHEN_USABLE)
            before = processor_seconds(device)
            device.open().at_table()
            paint = device.tab.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
            runs.append((paint / 1000, device.tab.evaluate("usableAt") / 1000, processor_seconds(device) - before))
    paint, usable, used = map(statistics.median, zip(*runs, strict=True))
    print(f"  first paint {paint:.2f} s, table usable {usable:.1f} s, processor {used:.1f} s (median of {count})")


def time_taps(device, count, label):
    done, seen = device.state()["revision"] - 1, device.page.evaluate("times.length")
    before = processor_seconds(device)
    for number in range(count):
        device.tab.keyboard.press(KEYS[(done + number) % len(KEYS)])
        device.page.wait_for_function("count => times.length > count", arg=seen + number, polling=50)
        device.tab.wait_for_timeout(150)
    times, used = device.page.evaluate("times")[seen:], 1000 * (processor_seconds(device) - before) / count
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"  a tap, {label}: median {median:.0f} ms, 95th percentile {slow:.0f} ms, processor {used:.0f} ms")


def time_play(device, table, count):
    device.address = table
    device.open().at_table()
    device.page.evaluate(_TIME_TAPS)
    time_taps(device, count, "in play")
    for page, label in _ODDS_PAGES.items():
        device.page.evaluate(f"void (window.statuses = ({_KEEP_ASKING_FOR_ODDS})('{device.origin}/{page}'))")
        time_taps(device, count, label)
        statuses = device.page.evaluate("window.enough = true, statuses")
        assert 200 in statuses, statuses


def kill_repeatedly(start, table, kills):
    chance, answered, lost = random.Random(1), [0], 0
    for kill in range(kills + 1):
        device = start().open()
        device.address = table
        device.at_table()
        state = device.state()
        lost += max(0, answered[-1] - state["revision"])
        assert (state["round"], set(state["chips"].values())) == ((state["revision"] - 1) // len(KEYS) + 1, {50})
        if kill == kills:
            break
        device.tab.on("console", lambda line: line.text.startswith("answered") and answered.append(int(line.text[9:])))
        device.page.evaluate(f"given => void ({_SEND_FOR_EVER})(given)", [KEYS, state["revision"]])
        device.tab.wait_for_timeout(chance.uniform(200, 2000))
        device.kill()
    # This page reads every block of the database.
    assert "damaged" not in device.page.goto(f"{device.origin}/backups").text()
    device.close()
    print(f"{kills} kills, {len(answered) - 1} answered taps, {lost} lost")


def measure(chromium, site, scratch, options):
    files = json.loads((site / SUB_PATH / "version.json").read_text())["files"]
    print(f"download {sum(file['size'] for file in files) / 1e6:.1f} MB")
    for count in options.evenings:
        profile = scratch / f"profile-{count}"
        with hosting(site) as host:

            def start(profile=profile, url=host.url):
                return Device(chromium, profile, url)

            with closing(start().open()) as device:
                file = old_evenings(scratch / f"data-{count}", count)
                print(f"with {count} old evenings ({file.stat().st_size / 1e6:.1f} MB)", flush=True)
                device.store_database(file)
                table = device.open().set_up(PLAYERS).address
        # On a copy, since the browser is killed and the app would reopen at another page.
        copy = shutil.copytree(profile, scratch / f"copy-{count}", symlinks=True)
        for stage, megabytes, seconds in device_memory.peaks(copy, host.url, table, KEYS * options.rounds):
            print(f"  {stage}: at most {megabytes:.0f} MB, in {seconds:.0f} s", flush=True)
        time_opening(start, options.openings)
        with closing(start()) as device:
            time_play(device, table, options.taps)
    kill_repeatedly(start, table, options.kills)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path)
    parser.add_argument("--taps", type=int, default=150)
    parser.add_argument("--rounds", type=int, default=20, help="played while the memory is watched")
    parser.add_argument("--openings", type=int, default=5)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--evenings", type=int, nargs="+", default=[0, 200])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = options.site or Path(scratch, "site")
        if not options.site:
            build_site(site).check_returncode()
        measure(playwright.chromium, site, Path(scratch), options)


if __name__ == "__main__":
    main()
