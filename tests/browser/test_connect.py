from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.store.devices import pairings
from tests.support.driver import opened
from tests.support.harness import serving


def test_a_double_tap_on_revoke_revokes_one_device(browser, server):
    with opened(server.folder) as db, browser.new_context(has_touch=True) as context:
        for _ in range(3):
            pairings.pair(db, "iPad")
        page = context.new_page()
        page.goto(f"{server.url}/connect")
        box = page.get_by_role("button", name="Revoke", exact=True).first.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            expect(page.get_by_role("button", name="Revoked")).to_have_count(1)
        assert [device.name for device in pairings.paired(db)] == ["iPad 2", "iPad 3"]
        assert Axe().run(page).violations_count == 0


def test_a_device_appears_as_it_pairs_and_can_be_revoked(browser, app, db):
    with serving(app) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}/connect")
        expect(page.get_by_text("Paired devices")).to_be_hidden()
        pairings.pair(db, "iPad")
        expect(page.get_by_role("status")).to_contain_text("is connected")
        page.get_by_role("button", name="Revoke", exact=True).click()
        expect(page.get_by_role("button", name="Revoked")).to_have_count(1)
        assert pairings.paired(db) == []
