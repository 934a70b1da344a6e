from tests.support.device import hosting


def test_an_old_browser_is_told_so_in_its_language(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url, locale="de-AT")
        device.context.add_init_script("delete window.DecompressionStream")
        device.tab.goto(host.url)
        assert "Safari 16.4" in device.notice("too-old")
        assert device.tab.locator("[lang=de] [data-notice=too-old]").is_visible()
    assert not any("packed" in path for path in host.asked)


def test_a_tab_on_an_ipad_says_how_to_install_and_starts_no_evening(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url)
        device.context.add_init_script("navigator.standalone = false")
        device.tab.goto(host.url)
        assert "Add to Home Screen" in device.notice("install")
        device.tab.get_by_role("button", name="Print the sheets").tap()
        assert device.ready().page.url == f"{device.origin}/sheets"

    device.page.goto(f"{device.origin}/?player_1=North&player_2=East")
    device.tap("Start")
    device.notice("install")
    device.tab.get_by_role("button", name="Practise for two minutes").tap()
    device.page.wait_for_url("**/drill*")
    assert device.ready().page.evaluate("fetch(location.href).then((answer) => answer.status)") == 200
    device.page.goto(f"{device.origin}/evenings")
    assert "No evenings yet" in device.text("main")
