"""The hint and the coach, by touch."""

from playwright.sync_api import expect


def test_one_person_is_coached_after_the_payout_and_no_key_moves(tablet):
    page = tablet.set_up(["North", "East", "South"]).page
    coach, asked = page.locator("#coach"), []
    page.on("request", lambda request: "/coaching" in request.url and asked.append(request.url))
    tablet.type(". 7 t 6 s t 5 s t")
    expect(coach).to_be_hidden()
    assert not asked
    deal = page.locator("#key-deal").bounding_box()

    tablet.do("East: seat and chips", "Coach me after each hand")
    expect(tablet.control("Coach me after each hand")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(coach).to_contain_text("Best was to take a card.", timeout=30_000)
    expect(coach).not_to_contain_text("South")
    assert page.locator("#key-deal").bounding_box() == deal
    tablet.touch(coach.locator("summary"))
    expect(coach.locator(".worths")).to_be_visible()

    tablet.type(". 7 t 7")
    expect(coach).to_be_hidden()
    tablet.tap("Hint")
    expect(coach).to_contain_text("Hint for East Stand.")
    tablet.type("s t t s a")
    expect(coach).to_contain_text("Well played, just unlucky.")
    page.reload()
    expect(coach).to_contain_text("Well played, just unlucky.")
