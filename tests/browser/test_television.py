from playwright.sync_api import expect

from companion.evening import actions as do
from companion.game.presets import parse_rules
from tests.support.browser.screens import NAMES
from tests.support.driver import Scorekeeper, opened

FOUR_HANDS = "8 8 p 8 p 8 p 3 d k 2 4 5 s k 6 9 a s"
OTHERS = "2 2 2 3 2 a a 3 4 s a k k 6 r 9 9 p 2 d 7 k s k 5 q j 9 s a 7 s t 8 s"


def test_ten_people_and_then_their_finale_fit_a_television_that_cannot_scroll(new_tablet, server):
    with opened(server.folder) as db:
        game = Scorekeeper.start(db, NAMES, parse_rules({"preset": "casino"}))
        game.press(f"enter 9 {FOUR_HANDS} {OTHERS} 8")
        television = new_tablet(size=(1280, 720))
        page = television.page
        page.goto(f"{television.origin}/watch/{game.evening.watch_token}")
        expect(page.locator(".told")).to_have_count(9)
        expect(page.locator("#everyone")).to_be_in_viewport(ratio=1)
        game.do(do.End())
        expect(page.locator(".podium")).to_be_visible(timeout=15_000)
        expect(page.locator(".podium li, .others li")).to_have_count(10)
        expect(page.locator("#everyone")).to_be_in_viewport(ratio=1)
