"""No tap is lost, counted twice or put on the wrong hand, whatever the link does."""

from playwright.sync_api import expect

ROUND = ". 9 k 7 s a 5 4 s a k k"  # East -2, South +2, West +3


def chips(tablet):
    return [tablet.state()["chips"][name] for name in ("East", "South", "West")]


def test_keys_pressed_far_ahead_of_the_screen_all_count(tablet):
    tablet.set_up(rotate_every=0)
    assert not tablet.page.evaluate("isSecureContext")
    tablet.type(ROUND * 10)
    assert chips(tablet) == [30, 70, 80]
    tablet.type("u")
    assert chips(tablet) == [32, 68, 77]


def test_taps_wait_while_the_server_is_down_and_survive_a_reload(tablet, server):
    page = tablet.set_up().page
    tablet.enter("Deal 9 K")
    server.kill()
    tablet.enter("7 s A 5 4 s A K K", wait=False)
    expect(page.locator("#banner")).to_contain_text("9 taps are not saved yet")
    page.goto("about:blank")
    server.start()
    page.goto(tablet.address)
    tablet.wait()
    assert chips(tablet) == [48, 52, 53]
    expect(page.locator("#banner")).to_be_hidden()


def test_taps_go_by_themselves_when_the_wifi_returns(tablet):
    tablet.set_up()
    tablet.context.set_offline(True)
    expect(tablet.page.locator("#banner")).to_contain_text("No link")
    tablet.enter("Deal 9 K 7 s A 5 4 s A K K", wait=False)
    tablet.context.set_offline(False)
    tablet.wait()
    assert chips(tablet) == [48, 52, 53]


def test_a_tap_whose_answer_is_lost_counts_once(tablet, server):
    page = tablet.set_up().page
    tablet.enter("Deal 9")

    def lose_the_answer(route):
        headers = route.request.all_headers()
        headers["cookie"] = "; ".join(f"{c['name']}={c['value']}" for c in tablet.context.cookies())
        assert route.fetch(url=route.request.url.replace(server.tablet_url, server.url), headers=headers).ok
        route.abort()

    page.route("**/taps", lose_the_answer, times=1)
    tablet.enter("8 8")
    expect(page.locator(".order")).to_have_text("East has 16. Card or stand?")


def test_a_refused_split_drops_what_was_queued_behind_it(tablet):
    page = tablet.set_up().page
    tablet.enter("Deal 9 K 6")
    tablet.context.set_offline(True)
    tablet.enter("p 3 s", wait=False)
    tablet.context.set_offline(False)
    expect(page.locator("#notice")).to_have_text("K and 6 are not a pair. Dropped: 3, Stand.")
    expect(page.locator(".order")).to_have_text("East has 16. Card or stand?")


def test_taps_behind_another_scorekeeper_are_dropped_and_named(tablet, new_tablet):
    tablet.set_up().enter("Deal 9")
    other = new_tablet()
    other.page.goto(tablet.address)
    tablet.context.set_offline(True)
    tablet.enter("K 7", wait=False)
    other.enter("5 5")
    tablet.context.set_offline(False)
    expect(tablet.page.locator("#notice")).to_have_text("Another device has moved the table on. Dropped: K, 7.")
    expect(tablet.page.locator(".order")).to_have_text("East has 10. Card or stand?")


def test_a_page_whose_cookie_has_gone_carries_on(tablet):
    tablet.set_up()
    tablet.context.clear_cookies()
    tablet.type(ROUND)
    assert chips(tablet) == [48, 52, 53]


def test_a_watcher_follows_the_table(tablet, new_tablet):
    tablet.set_up().tap("Phones")
    phone = new_tablet(size=(390, 844))
    phone.page.goto(tablet.origin + tablet.page.get_by_text("Open the watchers’ view").get_attribute("href"))
    phone.tap("South")
    tablet.tap("Close")
    tablet.enter("Deal 9 K 7 s A 5")
    expect(phone.page.locator(".mine")).to_contain_text("South: your turn")
    tablet.enter("4 s A K K")
    expect(phone.page.locator(".mine")).to_contain_text("+2 (20 against 19)")
