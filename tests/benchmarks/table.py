"""Measures the table on loopback, with eight people playing and viewers polling. See docs/performance.md.

By default only a tap's echo and answer, which takes about three minutes. `--all` adds every other figure.
"""

import argparse
import random
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import sync_playwright

from companion.store.taps.scorekeepers import SECONDS_OUT_OF_SIGHT
from tests.benchmarks.bare_tablet import BareTablet
from tests.benchmarks.served_game import Game, timed
from tests.support.harness import launch_chromium, running_server

TURNS = 2
TARGET_MS = {"Echo": 20, "Answer": 50}
# From the finger's lifting to the task after the frame that shows the tap as waiting, or its answer.
TIME_THE_PAINT = """() => {
  let tapped = {};
  addEventListener("touchend", ({ timeStamp }) => (tapped = { Echo: timeStamp, Answer: timeStamp }), true);
  window.painted = { Echo: [], Answer: [] };
  // A timer would wait behind an answer that came during the frame.
  const firstOfAll = (task) => scheduler.postTask(task, { priority: "user-blocking" });
  const timer = (what) => new MutationObserver(() => {
    const since = tapped[what];
    delete tapped[what];
    if (since) requestAnimationFrame(() => firstOfAll(() => painted[what].push(performance.now() - since)));
  });
  timer("Echo").observe(document.getElementById("waiting-taps"), { childList: true });
  timer("Answer").observe(document.querySelector("main"), { attributeFilter: ["data-revision"] });
}"""
TIME_THE_VIEWER = """() => {
  new MutationObserver(() => window.shown(Date.now()))
    .observe(document.querySelector("main"), { attributeFilter: ["data-tag"] });
}"""
EMPTY_PAGE = """<main data-revision="1"><button style="width: 99px; height: 99px">K</button><p id="waiting-taps"></p>
<script>
ontouchend = (event) => { event.preventDefault(); document.querySelector("p").replaceChildren(event.timeStamp); };
</script>"""


def p95(values):
    return quantiles(values, n=20)[-1]


def compare(name, early, late):
    print(
        f"{name}: from round 1 median {median(early):.1f} ms, 95th percentile {p95(early):.1f} ms;",
        f"at round 2,000 {median(late):.1f} and {p95(late):.1f} ms ({p95(late) / p95(early):.2f} times)",
    )


def server_times(early, late):
    """The two evenings take turns, so that a busy moment on the machine falls on both."""
    round_trips = {early: [], late: []}
    for _ in range(10):
        for game, times in round_trips.items():
            with game.watched():
                times += [game.tap() for _ in range(100)]
    compare("Server time for a tap", early.keeper.server_times, late.keeper.server_times)
    compare("Its round trip over HTTP", *round_trips.values())


def paint_times(browser, games, taps):
    """The evenings take turns here too."""
    tablets = [BareTablet(browser, f"{game.server.tablet_url}/evening/{game.id}") for game in games]
    for tablet in tablets:
        tablet.evaluate(f"({TIME_THE_PAINT})()")
    for _ in range(TURNS):
        for game, tablet in zip(games, tablets, strict=True):
            with game.watched():
                for _ in range(taps // TURNS):
                    game.touch(tablet)
    for what in ("Echo", "Answer"):
        name = f"{what} (target {TARGET_MS[what]} ms)"
        compare(name, *(tablet.evaluate(f"painted.{what}") for tablet in tablets))
    for tablet in tablets:
        tablet.close()
    time.sleep(SECONDS_OUT_OF_SIGHT)  # or the next tablet would be asked to take over


def least_echo(browser, taps):
    """What the frame rate and the injected touch cost by themselves, with no app."""
    tablet = BareTablet(browser, f"data:text/html,{quote(EMPTY_PAGE)}")
    tablet.evaluate(f"({TIME_THE_PAINT})()")
    for _ in range(taps):
        tablet.touch("button")
        time.sleep(random.uniform(0.1, 0.15))
    echoes = tablet.evaluate("painted.Echo")
    print(f"Echo on an empty page: median {median(echoes):.1f} ms, 95th percentile {p95(echoes):.1f} ms")
    tablet.close()


def page_weight(browser, game):
    tablet = game.open(browser, f"/evening/{game.id}")
    tablet.page.evaluate("document.fonts.ready.then(() => null)")
    loaded = tablet.page.evaluate("performance.getEntries().map(entry => entry.toJSON())")
    weight = sum(entry.get("decodedBodySize", 0) for entry in loaded if "/view" not in entry["name"])
    print(f"The table page with its assets: {weight / 1000:.0f} kB")
    tablet.context.close()


def viewers_lag(browser, game):
    phone, lags = game.open(browser, f"/watch/{game.token}"), []
    phone.page.evaluate(TIME_THE_VIEWER)
    game.keeper.link.close()  # the server has timed it out by now; it opens again by itself
    for _ in range(50):
        time.sleep(random.random() * 0.6)
        phone.page.evaluate("() => { window.next = new Promise((resolve) => (window.shown = resolve)); }")
        sent = 1000 * time.time()
        game.tap()
        lags.append(phone.page.evaluate("window.next") - sent)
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


def other_figures(browser, early, late):
    server_times(early, late)
    with late.watched():
        for page in ("/history", "/result"):
            times = [timed(late.keeper.get, page) for _ in range(15)]
            print(f"{page} at round 2,000: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    page_weight(browser, early)
    with early.watched():
        viewers_lag(browser, early)
        catching_up(browser, early)
    print(f"Memory after all this: {memory(early.server):.0f} MB; at round 2,000 {memory(late.server):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="every figure, with 500 old evenings in the database")
    parser.add_argument("--taps", type=int, default=100, help="timed at each round and speed")
    parser.add_argument("--viewers", type=int, default=10, help="phones that watch meanwhile")
    options = parser.parse_args()
    if options.all:
        start_up()
    with ExitStack() as stack:
        late, early = Game(stack, 1999, 500 * options.all, options.viewers), Game(stack, 0, 0, options.viewers)
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        least_echo(browser, options.taps)
        paint_times(browser, (early, late), options.taps)
        if options.all:
            for game in (early, late):
                game.keeper.link.close()  # the server has timed it out by now; it opens again by itself
            other_figures(browser, early, late)


if __name__ == "__main__":
    main()
