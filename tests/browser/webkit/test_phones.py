def test_a_phone_picks_its_seat_and_sets_a_stake_that_the_next_deal_uses(ipad):
    ipad.set_up(["North", "East"]).tap("Menu")
    ipad.tap("Watch on a phone")
    ipad.follow("Open the watchers’ view here")
    ipad.driver.set_window_size(450, 820)
    ipad.tap("East")
    ipad.tap("This is me")
    ipad.tap("5")
    ipad.until(lambda: "The table has your stake" in ipad.text("#mine"))

    ipad.follow("Back to the table")
    ipad.type(". 9 k q s t")
    assert ipad.state(round=2)["chips"]["East"] == 55
