"""A children's evening, by touch."""

import re

from playwright.sync_api import expect


def runners_on(tablet, stars):
    return tablet.page.locator("#strip .stop").nth(stars).locator(".runners i")


def test_a_race_to_ten_stars_with_an_undo_across_the_winning_star(tablet):
    page = tablet.set_up(["North", "East", "South"], "kitchen", rotate_every=0).page
    tablet.enter("Deal 9 K 7 s K 6 9 K")
    assert tablet.state()["chips"] == {"North": 1, "East": 0, "South": 0}
    assert "Next time!" in tablet.seat("East")
    for _ in range(4):
        tablet.type(". 8 a k k 8 s k")
    expect(page.locator("#seat-2").get_by_role("img", name="2 stars")).to_be_visible()
    tablet.type(". 8 k 8 s k k s k")
    assert tablet.state()["chips"] == {"North": 1, "East": 8, "South": 1}

    tablet.enter("Deal 8 Q J s K 7 s K")
    expect(runners_on(tablet, 9)).to_have_id("runner-2")
    tablet.enter("Deal 8 Q J s K 7 s K")
    assert (tablet.text(".order"), tablet.state()["ended"]) == ("East wins!", True)
    expect(runners_on(tablet, 10)).to_have_id("runner-2")
    expect(page.locator(".shower")).to_be_attached()

    tablet.do("Undo")
    assert (tablet.state()["chips"]["East"], tablet.state()["ended"]) == (9, False)
    expect(runners_on(tablet, 9)).to_have_id("runner-2")
    expect(page.locator(".shower")).not_to_be_attached()

    tablet.enter("K")
    tablet.tap("See the result")
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("East.? wins!"))
    assert [lane.locator(".earned").count() for lane in page.locator(".lane").all()] == [10, 1, 1]


def test_let_us_add_up_asks_for_the_sum_and_then_shows_it_in_dots(tablet):
    page = tablet.set_up(["North", "East"], "kitchen").page
    tablet.do("Let us add up")
    tablet.enter("Deal 9 8 7")
    asked = page.get_by_role("group", name="What do the cards add up to?")
    assert (tablet.text(".terms"), asked.locator("circle:visible").count()) == ("8 + 7 = ?", 15)
    tablet.touch(asked.get_by_role("button", name="15"))
    assert (tablet.text(".sum"), asked.locator(".answer circle:visible").count()) == ("8 + 7 = 15 Yes!", 15)
    assert "15" in tablet.seat("East")

    tablet.enter("2")
    assert tablet.text(".terms") == "8 + 7 + 2 = ?"
    tablet.touch(asked.locator(".guesses button:not([data-guess='17'])").first)
    assert tablet.text(".sum") == "8 + 7 + 2 = 17 Count the dots"
