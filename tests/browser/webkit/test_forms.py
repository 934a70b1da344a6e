def join(ipad, name):
    ipad.fill("Their name", name)
    ipad.follow("Join")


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
    ipad.open(f"{ipad.address}/people")
    join(ipad, "South")
    ipad.driver.back()
    join(ipad, "West")
    assert ipad.state()["chips"].keys() == {"North", "East", "South", "West"}
