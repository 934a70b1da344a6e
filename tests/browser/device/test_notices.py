from tests.support.browser.device import hosting

SHARE_SHEET = "navigator.canShare = () => true; navigator.share = async ({ files }) => void (window.shared = files)"


def test_an_old_browser_is_told_so_in_its_language(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url, locale="de-AT")
        device.context.add_init_script("delete window.DecompressionStream")
        device.tab.goto(host.url)
        assert "Safari 16.4" in device.notice("too-old")
        assert device.tab.locator("#cover [lang=de] [data-notice=too-old]").is_visible()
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


def test_an_export_goes_to_the_share_sheet_and_the_page_stays(site, new_device):
    with hosting(site) as host:
        device = new_device(host.url)
        device.context.add_init_script(SHARE_SHEET)
        device.open("#/evenings")
    device.page.evaluate("location.assign('evenings/everything.zip')")
    assert "blackjack-everything" in device.notice("file")
    device.tab.get_by_role("button", name="Share").tap()
    assert device.ready().page.url == f"{device.origin}/evenings"
    assert device.tab.evaluate("shared[0].slice(0, 2).text()") == "PK"
