"""What happens while the odds, or a page, take long."""

from playwright.sync_api import expect

from tests.support.browser.device import HOLD_BACK_THE_ODDS, PATIENCE_MS, hosting
from tests.support.released_files import RELEASED

STALL_FOR_13_SECONDS = "setTimeout(() => { for (const end = Date.now() + 13_000; Date.now() < end;); })"


def test_no_tap_waits_for_the_odds_and_a_hint_comes_when_they_do(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url).open()
    device.set_up(["North", "East"]).in_the_app_worker(HOLD_BACK_THE_ODDS)
    coach = device.page.locator("#coach")
    device.type(". 9 k q s t . 7 t 7")
    device.tap("Hint")
    expect(coach).to_contain_text("Working out the odds", timeout=PATIENCE_MS)
    device.type("s t . 7 t 8")
    assert device.state()["chips"] == {"North": 50, "East": 52}
    expect(coach).to_be_hidden()

    device.tap("Hint")
    expect(coach).to_contain_text("Working out the odds", timeout=PATIENCE_MS)
    device.in_the_app_worker("release()")
    expect(coach).to_contain_text("Hint for East Stand.", timeout=PATIENCE_MS)

    assert device.running_workers() == {"app-worker.js", "odds-worker.js"}
    device.page.goto(f"{device.address}/sheets")
    device.tab.wait_for_timeout(3000)
    assert device.running_workers() == {"app-worker.js"}


def test_an_import_that_outlasts_the_browsers_patience_still_gives_its_report(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url).open("#/evenings")
    device.page.locator("[type=file]").set_input_files(RELEASED / "everything-1.zip")
    device.in_the_app_worker(STALL_FOR_13_SECONDS)
    device.control("Import").evaluate("button => button.click()")
    assert "keep the app open" in device.notice("still-working")
    assert "added" in device.ready().text("main")
