def row(ipad, name):
    return ipad.run(f"return [...document.querySelectorAll('#{name}-taps li')].map((each) => each.textContent)")


def test_taps_wait_while_the_server_is_away_and_outlast_the_page(ipad, server):
    ipad.set_up().type(". 9 k")
    ipad.state(revision=4)
    ipad.until(lambda: not row(ipad, "waiting"))
    server.kill()
    ipad.until(lambda: "No link" in ipad.text("#queue"))
    ipad.type("7 s a 5 9 u 4")
    ipad.until(lambda: row(ipad, "waiting") == ["7", "Stand", "A", "5", "4"])
    ipad.tap("Menu")
    ipad.until(lambda: "cannot be opened" in ipad.text("#news"))

    ipad.driver.get("about:blank")
    server.start()
    ipad.open(ipad.address)
    ipad.type("s a k k")
    assert ipad.state(round=2)["chips"] == {"North": 50, "East": 48, "South": 52, "West": 53}


def test_a_refusal_holds_the_taps_behind_it_until_it_is_skipped(ipad, server):
    ipad.set_up(["North", "East"])
    server.kill()
    ipad.type(". 9 k 6 p 4 s t")
    server.start()
    ipad.until(lambda: len(row(ipad, "held")) == 4)
    assert "not a pair" in ipad.text("#notice")

    with ipad.new_page():
        ipad.driver.refresh()
    ipad.tap("Skip it and go on")
    assert ipad.state(round=2)["chips"]["East"] == 52
