"""Remakes docs/pictures/, with pngquant; given a folder, puts every screen there at every size instead."""

import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.game.presets import parse_rules
from tests.support import catalogues
from tests.support.browser import screens
from tests.support.browser.device import build_site, hosting
from tests.support.browser.tablet import NAMES, Tablet
from tests.support.driver import opened
from tests.support.founding import found, next_evening
from tests.support.harness import launch_chromium, running_server

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
TABLET, PHONE = {"width": 1024, "height": 768}, {"width": 390, "height": 600}
# Name: screen size, address, keys to type there. They are taken in this order; `stage` fills in the addresses.
PICTURES = {
    "set-up": (TABLET, "/?player_1=North&player_2=East&player_3=South&player_4=West", ""),
    "payout": (TABLET, "{table}", ". 9 k 7 s a 5 4 s a k k"),
    "table": (TABLET, "{table}", ". 6 8 8 p 3 d k q s j 4 5 s a 5"),
    "refusal": (TABLET, "{table}", "p s k"),
    "phone": (PHONE, "{watch}", ""),
    "result": (TABLET, "{ended}/result", ""),
    "group": (TABLET, "{group}", ""),
    "past-evenings": (TABLET, "/evenings", ""),
    "chart": (TABLET, "/chart", ""),
    "rules": (TABLET, "/rules?preset=pontoon", ""),
    "connect": (TABLET | {"height": 480}, "/connect", ""),
    "backups": (TABLET | {"height": 250}, "/backups", ""),
    "german": (TABLET, "{ended}/result?lang=de", ""),
    "install": (PHONE, "{site}?lang=en", ""),
}


def stage(tablet, folder):
    """Stores a group with four ended evenings, starts a fresh table, and returns their addresses."""
    with opened(folder) as db:
        group = found(db, people=NAMES, rules=parse_rules({"preset": "money", "currency": "EUR"}))
        for seed in range(4):
            game = next_evening(db, group, " ".join(NAMES))
            for action in sample.play(game.table, 15, seed=seed):
                game.do(action)
            game.do(do.End())
            game.do(do.SetKitty(False))
    tablet.set_up().do("East stakes 4", "West stakes 3")
    tablet.page.goto(f"{tablet.address}/phones")
    return {
        "table": tablet.address.removeprefix(tablet.origin),
        "watch": tablet.page.locator("a[href^='/watch/']").first.get_attribute("href"),
        "ended": f"/evening/{game.id}",
        "group": f"/group/{group.id}",
    }


def for_the_manual(tablet, data, site):
    addresses = stage(tablet, data) | {"site": site}
    tablet.page.add_init_script("navigator.standalone = false")  # as in a tab on an iPhone
    for name, (size, address, keys) in PICTURES.items():
        tablet.page.set_viewport_size(size)
        tablet.page.goto(urljoin(tablet.origin, address.format(**addresses)))
        if keys:
            tablet.type(keys)
        tablet.pause()
        shrink = ["pngquant", "--nofs", "--strip", "128", "-"]
        small = subprocess.run(shrink, input=tablet.page.screenshot(), capture_output=True, check=True).stdout
        (FOLDER / f"{name}.png").write_bytes(small)


def every_screen(tablet, folder):
    folder.mkdir(parents=True, exist_ok=True)
    tours = {f"{people}-people": screens.table_screens(tablet, people) for people in (2, 5, 10)}
    tours |= {"game": screens.game_screens(tablet), "panel": screens.panel_screens(tablet)}
    for tour, names in (tours | {"page": screens.page_screens(tablet)}).items():
        for name in names:
            for size in screens.at_each_size(tablet):
                tablet.page.screenshot(path=folder / f"{tour}-{name}-{size}.png", full_page=True)


def main():
    catalogues.compile_all()
    with tempfile.TemporaryDirectory() as data, running_server(Path(data)) as server, sync_playwright() as playwright:
        tablet = Tablet(launch_chromium(playwright), server.url, reduced_motion="reduce")
        tablet.page.add_init_script("localStorage.setItem('awake-tip', 'shown')")
        if sys.argv[1:]:
            every_screen(tablet, Path(sys.argv[1]))
        else:
            build_site(Path(data, "site")).check_returncode()
            with hosting(Path(data, "site")) as host:
                for_the_manual(tablet, server.folder, host.url)


if __name__ == "__main__":
    main()
