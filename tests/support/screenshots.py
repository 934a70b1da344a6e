"""Remakes the pictures in docs/, with pngquant; given a folder, puts every screen there at every size instead."""

import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import screens
from tests.support.harness import launch_chromium, running_server
from tests.support.tablet import Tablet

DOCS = Path(__file__).parents[2] / "docs"


def keep_small(tablet, path):
    shrink = ["pngquant", "--nofs", "--strip", "-"]
    path.write_bytes(subprocess.run(shrink, input=tablet.page.screenshot(), capture_output=True, check=True).stdout)


def for_the_manual(browser, origin):
    tablet = Tablet(browser, origin, reduced_motion="reduce")
    tablet.page.add_init_script("localStorage.setItem('awake-tip', 'shown')")
    tablet.set_up()
    tablet.do("East stakes 4", "West stakes 3")
    tablet.type(". 9 k 7 s a 5 4 s a k k")
    keep_small(tablet, DOCS / "payout.png")
    tablet.type(". 6 8 8 p 3 d k q s j 4 5 s a 5")
    keep_small(tablet, DOCS / "table.png")


def every_screen(browser, origin, folder):
    tablet = Tablet(browser, origin, reduced_motion="reduce")
    tablet.page.add_init_script("localStorage.setItem('awake-tip', 'shown')")
    folder.mkdir(parents=True, exist_ok=True)
    tours = {f"{people}-people": screens.table_screens(tablet, people) for people in (2, 5, 10)}
    tours |= {"game": screens.game_screens(tablet), "panel": screens.panel_screens(tablet)}
    for tour, names in (tours | {"page": screens.page_screens(tablet)}).items():
        for name in names:
            for size in screens.at_each_size(tablet):
                tablet.page.screenshot(path=folder / f"{tour}-{name}-{size}.png", full_page=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, running_server(Path(data)) as server, sync_playwright() as playwright:
        if len(sys.argv) > 1:
            every_screen(launch_chromium(playwright), server.url, Path(sys.argv[1]))
        else:
            for_the_manual(launch_chromium(playwright), server.url)
