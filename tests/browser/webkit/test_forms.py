def change_the_highest_stake(ipad, stake):
    ipad.run("document.getElementById('max_stake').value = arguments[0]", stake)
    ipad.follow("Use these rules")


def test_a_refused_set_up_keeps_what_was_typed(ipad):
    ipad.open()
    ipad.fill("Player 1", "North")
    ipad.fill("Player 2", "north")
    ipad.follow("Start")
    assert ipad.run("return document.querySelector('[aria-invalid]').value") == "north"

    ipad.fill("Player 2", "East")
    ipad.follow("Start")
    ipad.address = ipad.driver.current_url
    assert ipad.state()["chips"].keys() == {"North", "East"}


def test_a_form_sent_again_after_back_counts_again(ipad):
    ipad.set_up(["North", "East"])
    ipad.open(f"{ipad.address}/rules")
    change_the_highest_stake(ipad, "8")
    ipad.driver.back()
    change_the_highest_stake(ipad, "9")
    assert ipad.state()["revision"] == 3
