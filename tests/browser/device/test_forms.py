"""Forms on the device, where each must stay under the site's path."""

from playwright.sync_api import expect

from tests.support.browser.device import hosting


def test_a_group_is_started_plays_again_and_deletes_an_evening(site, new_device):
    def go(label):
        with page.expect_navigation():
            device.tap(label)

    with hosting(site) as host:
        device = new_device(host.url).open()
    page = device.set_up(["North", "East", "South"], "money", currency="EUR", entry="results").page
    device.type("a l .")
    device.end_the_evening()
    go("Date, title and note")
    page.get_by_label("Title").fill("On the ferry")
    go("Save")
    expect(page.locator("main")).to_contain_text("On the ferry")
    go("Date, title and note")
    go("Start a group")
    page.get_by_label("The group’s name").fill("Friday")
    go("Start the group")
    go("Paid: North owes East €0.20.")

    go("Next evening")
    go("Start")
    device.at_table()
    device.type("l w .")
    device.end_the_evening()
    go("Delete")
    go("Delete")
    go("Standings: Friday")
    assert page.locator(".debts li").count() == 1
    assert "South owes East €0.40." in device.text(".debts li")


def test_what_was_typed_at_set_up_outlasts_a_reload_another_language_and_back(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url).open()
    page = device.page
    page.locator("#player_1").fill("North")
    with page.expect_navigation(url="**lang=de"):
        device.tap("Deutsch")
    page.locator("#player_2").fill("Süd & Co")
    device.tab.reload()
    device.ready()
    expect(page.locator("#player_2")).to_have_value("Süd & Co")

    page.locator(".button.primary").tap()
    device.at_table()
    device.tab.evaluate("history.back()")
    expect(page.locator("#player_1")).to_have_value("North")
