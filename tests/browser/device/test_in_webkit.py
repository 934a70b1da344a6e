from tests.support.browser.device import hosting
from tests.support.webkit.ipad import IPad

SECONDS_TO_START = 240


def enter_the_frame(ipad):
    ipad.driver.switch_to.default_content()
    ipad.until(lambda: ipad.run("return document.querySelector('#cover')?.hidden"), "No app.", SECONDS_TO_START)
    ipad.driver.switch_to.frame("app")


def test_an_evening_is_played_with_the_host_gone_and_kept_across_a_reload(site, webkit):
    with hosting(site) as host:
        ipad = IPad(webkit, f"{host.url}app")
        ipad.open(f"{host.url}?player_1=North&player_2=East&player_3=South")
        enter_the_frame(ipad)
    ipad.follow("Start")
    ipad.address = ipad.run("return location.href")

    # The dealer has 19. East stands on 20, and South busts.
    ipad.type(". 9 k q s t 6 k t")
    chips = ipad.state(round=2)["chips"]
    assert chips == {"North": 50, "East": 52, "South": 48}

    webkit.refresh()
    enter_the_frame(ipad)
    assert ipad.run("return location.href") == ipad.address
    assert ipad.state(round=2)["chips"] == chips

    ipad.run("location.assign(arguments[0])", f"{ipad.origin}/chart")
    ipad.until(lambda: ipad.run("return document.querySelectorAll('td').length > 200"), "No chart.", SECONDS_TO_START)
