"""Measures the table on loopback, with eight people playing and ten viewers polling. See docs/performance.md."""

import http.client
import multiprocessing
import random
import re
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import sync_playwright

from companion.evening import actions as do
from companion.evening import host, sample
from companion.store import codec, database, evenings, reviews
from companion.store.log import Log
from tests.harness import launch_chromium, running_server
from tests.scorekeeper import Scorekeeper, stored_evening
from tests.tablet import Tablet

VIEWERS, POLL_SECONDS, SECONDS_BETWEEN_TAPS = 10, 0.6, 0.04
# From the finger's event to the task after the frame that shows the new revision.
TIME_THE_PAINT = """() => {
  window.painted = [];
  addEventListener("touchend", (event) => (window.tapped = event.timeStamp), true);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => painted.push(performance.now() - tapped))))
    .observe(document.querySelector("main"), { attributeFilter: ["data-revision"] });
}"""
TIME_THE_VIEWER = """() => {
  window.shown = [];
  const main = document.querySelector("main");
  new MutationObserver(() => shown.push([Number(main.dataset.revision), Date.now()]))
    .observe(main, { attributeFilter: ["data-revision"] });
}"""


def p95(values):
    return quantiles(values, n=20)[-1]


def compare(name, early, late):
    print(
        f"{name}: median {median(early):.1f} ms, 95th percentile {p95(early):.1f} ms;",
        f"at round 2,000 {median(late):.1f} and {p95(late):.1f} ms",
    )


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def store_old_evenings(folder, count):
    id, _ = stored_evening(folder, rounds=20)
    with closing(database.connect(folder)) as db, database.writing(db):
        for copy in (f"{n:012x}" for n in range(count - 1)):
            db.execute("INSERT INTO evenings SELECT ?1, started, 0, ?1 FROM evenings WHERE id = ?2", [copy, id])
            columns = "seq, tap, undone, at, action, words, number, record, snapshot"
            db.execute(f"INSERT INTO entries SELECT ?, {columns} FROM entries WHERE evening = ?", [copy, id])


def poll_as_viewers(port, token):
    def viewer(me):
        link, tag = http.client.HTTPConnection("127.0.0.1", port), '"0"'
        time.sleep(random.random() * POLL_SECONDS)
        while True:
            link.request("GET", f"/watch/{token}/view?me={me % 8 + 1}", headers={"If-None-Match": tag})
            response = link.getresponse()
            tag = (response.read() and response.headers["ETag"]) or tag
            time.sleep(POLL_SECONDS)

    for me in range(VIEWERS):
        threading.Thread(target=viewer, args=[me]).start()


class Game:
    """An evening that has been played this far, being served and watched."""

    def __init__(self, stack, rounds, old_evenings):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if old_evenings:
            store_old_evenings(folder, old_evenings)
        self.id, (self.revision, table) = stored_evening(folder, rounds=rounds)
        with closing(database.connect(folder)) as db:
            self.token = evenings.find(db, self.id).watch_token
            reviews.catch_up(Log(db, self.id))
        self.actions = sample.play(table, 10**6, seed=2)
        self.server = stack.enter_context(running_server(folder))
        self.keeper = Scorekeeper(self.server.port, self.id)
        viewers = multiprocessing.get_context("spawn").Process(
            target=poll_as_viewers, args=[self.server.port, self.token]
        )
        viewers.start()
        stack.callback(viewers.kill)

    def tap(self):
        time.sleep(SECONDS_BETWEEN_TAPS)
        self.revision += 1
        return timed(self.keeper.tap, self.revision - 1, next(self.actions))

    def open(self, browser, path, slowed=1):
        tablet = Tablet(browser, self.server.tablet_url)
        tablet.page.goto(tablet.origin + path)
        tablet.context.new_cdp_session(tablet.page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        return tablet

    def touch(self, page):
        action = next(self.actions)
        selector = "[data-move=enter]" if isinstance(action, do.Deal) else f"[data-tap='{codec.encode(action)}']"
        box = page.locator(selector).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.revision += 1
        time.sleep(0.25)
        page.wait_for_selector(f"main[data-revision='{self.revision}']")


def server_times(early, late):
    """The two evenings take turns, so that a busy moment on the machine falls on both."""
    round_trips = list(zip(*((early.tap(), late.tap()) for _ in range(1000)), strict=True))
    compare("Server time for a tap", early.keeper.server_times, late.keeper.server_times)
    compare("Its round trip over HTTP", *round_trips)


def paint_times(browser, game, slowed):
    """One page at a time, since Chromium slows a page by keeping a core busy."""
    tablet = game.open(browser, f"/evening/{game.id}", slowed)
    tablet.page.evaluate(TIME_THE_PAINT)
    for _ in range(200):
        game.touch(tablet.page)
    with closing(tablet.context):
        return tablet.page.evaluate("painted")


def page_weight(browser, game):
    tablet = game.open(browser, f"/evening/{game.id}")
    tablet.page.evaluate("document.fonts.ready.then(() => null)")
    loaded = tablet.page.evaluate("performance.getEntries().map(entry => entry.toJSON())")
    weight = sum(entry.get("decodedBodySize", 0) for entry in loaded if entry.get("initiatorType") != "fetch")
    print(f"The table page with its assets: {weight / 1000:.0f} kB")
    tablet.context.close()


def viewers_lag(browser, game):
    phone, sent = game.open(browser, f"/watch/{game.token}"), {}
    phone.page.evaluate(TIME_THE_VIEWER)
    game.keeper.link.close()  # the server has timed it out by now; it opens again by itself
    for _ in range(100):
        time.sleep(random.random() * 0.4)
        sent[game.revision + 1] = 1000 * time.time()
        game.tap()
    time.sleep(2)
    shown = phone.page.evaluate("shown")
    lags = [min(at for seen, at in shown if seen >= revision) - when for revision, when in sent.items()]
    print(f"A viewer's lag: median {median(lags):.0f} ms, longest {max(lags):.0f} ms")
    phone.context.close()


def catching_up(browser, game):
    tablet, waits = game.open(browser, f"/evening/{game.id}"), []
    for _ in range(10):
        tablet.context.set_offline(True)
        tablet.page.keyboard.type("uuu")
        time.sleep(0.5 + random.random())
        tablet.context.set_offline(False)
        waits.append(timed(tablet.wait))
    print(f"Waiting taps are saved after the link returns: median {median(waits):.0f} ms, longest {max(waits):.0f} ms")
    tablet.context.close()


def memory(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) * 1024 / 1e6


def start_up():
    times, web = [], build_opener(ProxyHandler({}))
    for _ in range(9):
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as server:
            assert re.search(b"Player 1", web.open(server.url).read())
            times.append(time.perf_counter() - start)
            idle = memory(server)
    print(f"Start to first page: median {median(times):.2f} s, slowest {max(times):.2f} s; memory then {idle:.0f} MB")


def taps_a_round(rounds=1000):
    """By totals: Deal, a key for each hand, double and split, and the dealer's total if it matters."""
    with tempfile.TemporaryDirectory() as folder:
        table = stored_evening(Path(folder), people=6)[1].table
    counts = dict.fromkeys(["taps by cards", "taps by totals", "cards", "decisions"], 0)
    for action in sample.play(table, rounds, seed=3):
        counts["taps by cards"] += isinstance(action, do.Deal | do.Play)
        effect = host.apply(table, action)
        table = effect.table
        if round := effect.record and effect.record.round:
            hands = list(round.hands())
            extras = sum(hand.doubled for hand in hands) + len(hands) - len(round.seats)
            hits = sum(len(hand.cards) - 2 - hand.doubled for hand in hands)
            counts["cards"] += len(round.cards())
            counts["decisions"] += extras + hits + sum(hand.stood for hand in hands)
            counts["taps by totals"] += 1 + len(hands) + extras + round.waits_on_dealer
    print("A round of five players:", ", ".join(f"{count / rounds:.1f} {name}" for name, count in counts.items()))


if __name__ == "__main__":
    start_up()
    taps_a_round()
    with ExitStack() as stack:
        late, early = Game(stack, 1999, 500), Game(stack, 0, 0)
        server_times(early, late)
        for page in ("/history", "/result"):
            times = [timed(late.keeper.get, page) for _ in range(15)]
            print(f"{page} at round 2,000: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        for slowed in (1, 4):
            compare(f"Tap to paint, CPU slowed {slowed}x", *(paint_times(browser, g, slowed) for g in (early, late)))
        page_weight(browser, early)
        viewers_lag(browser, early)
        catching_up(browser, early)
        print(f"Memory after all this: {memory(early.server):.0f} MB; at round 2,000 {memory(late.server):.0f} MB")
