from playwright.sync_api import expect

from tests.support.browser.device import hosting


def test_the_drill_is_played_in_a_tab_that_keeps_nothing(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url)
        device.context.add_init_script("navigator.standalone = false")
        device.tab.goto(host.url)
        device.notice("install")
        device.tab.get_by_role("button", name="Practise for two minutes").tap()
        page = device.ready().page
        page.get_by_role("button", name="Stand").tap(timeout=60_000)
        page.get_by_role("button", name="Next").tap()
        expect(page.locator(".question")).to_contain_text("What would you do?")
        expect(page.locator(".so-far li")).to_have_count(1)
