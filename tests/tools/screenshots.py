"""Remakes the pictures in docs/; given a folder, puts every screen there at every size instead."""

import sys
import tempfile
from itertools import chain
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import screens
from tests.harness import launch_chromium, running_server
from tests.tablet import Tablet

DOCS = Path(__file__).parents[2] / "docs"


def for_the_manual(browser, origin):
    tablet = Tablet(browser, origin, reduced_motion="reduce")
    tablet.page.add_init_script("localStorage.setItem('awake-tip', 'shown')")
    tablet.set_up()
    tablet.tap("West stakes 3")
    tablet.type(". 9 k 7 s a 5 4 s a k k")
    tablet.page.screenshot(path=DOCS / "payout.png")
    tablet.type(". 6 8 8 p 3 d k q s a 5")
    tablet.page.screenshot(path=DOCS / "table.png")


def every_screen(browser, origin, folder):
    for size_name, size in screens.SIZES.items():
        for people in (2, 5, 8, 10):
            tablet = Tablet(browser, origin, size, reduced_motion="reduce")
            tablet.page.add_init_script("localStorage.setItem('awake-tip', 'shown')")
            more = chain(screens.panel_screens(tablet), screens.page_screens(tablet)) if people in (5, 10) else ()
            for name in chain(screens.table_screens(tablet, people), more):
                tablet.page.screenshot(path=folder / f"{size_name}-{people}-{name}.png", full_page=True)
            tablet.context.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, running_server(Path(data)) as server, sync_playwright() as playwright:
        if len(sys.argv) > 1:
            every_screen(launch_chromium(playwright), server.url, Path(sys.argv[1]))
        else:
            for_the_manual(launch_chromium(playwright), server.url)
