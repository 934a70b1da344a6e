def test_an_evening_is_set_up_played_and_totalled(ipad):
    ipad.set_up(["North", "East", "South"])
    before = ipad.state(round=1, dealer="North")["chips"]

    # The dealer has 19. East stands on 20, and South busts.
    ipad.type(". 9 k q s t 6 k t")
    after = ipad.state(round=2)["chips"]
    assert {name: after[name] - before[name] for name in after} == {"North": 0, "East": 2, "South": -2}

    ipad.type("u")
    assert ipad.state(round=1)["chips"] == before
    ipad.type("t")
    ipad.state(round=2)
    ipad.driver.refresh()
    assert ipad.state(round=2)["chips"] == after

    ipad.open(f"{ipad.address}/result")
    assert all(name in ipad.text("main") for name in after)
