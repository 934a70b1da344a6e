"""The drill and the practice round of another game, by touch."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import screens


def test_a_drill_on_a_phone_survives_a_double_tap_an_outage_and_a_reload_and_ends_on_time(new_tablet):
    phone = new_tablet(size=screens.SIZES["phone"], reduced_motion="reduce")
    page, stage = phone.page, phone.page.locator("#stage")
    page.clock.install()
    page.goto(f"{phone.origin}/drill?preset=casino&seed=1&first=K.6v6")
    page.get_by_role("button", name="Take a card").dblclick()
    expect(stage).to_contain_text("There is a better move.")
    page.locator("summary").tap()
    for _ in screens.at_each_size(phone, ["phone-on-its-side", "phone"]):
        page.get_by_role("button", name="Next").scroll_into_view_if_needed()
        expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=0.99)

    phone.context.set_offline(True)
    page.get_by_role("button", name="Next").tap()
    expect(page.get_by_role("alert")).to_contain_text("No link to the app")
    phone.context.set_offline(False)
    page.clock.run_for(121_000)
    expect(page.get_by_role("timer")).to_have_text("0:00")
    page.get_by_role("button", name="Next").tap()
    expect(stage).to_contain_text("one that you missed")
    page.reload()
    expect(page.locator(".so-far li")).to_have_count(1)
    page.keyboard.press("s")
    expect(stage).to_contain_text("Right!")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Next").tap()
    expect(stage).to_contain_text("Worth remembering")
    assert Axe().run(page).violations_count == 0


def test_pontoon_is_practised_by_the_keys_that_the_guide_rings(new_tablet):
    tablet = new_tablet(reduced_motion="reduce")
    page, guide = tablet.page, tablet.page.locator("#guide")
    page.goto(f"{tablet.origin}/practice?preset=pontoon")
    for key in ["Deal", "No pontoon", "Five-card trick", "Buy for 2", "19", "Undo", "17", "18"]:
        expect(guide).to_contain_text(f"Touch {key}.")
        expect(page.locator(".wanted:visible")).to_have_text(key)
        page.wait_for_timeout(520)
        page.locator(".wanted:visible").tap()
    expect(guide).to_contain_text("You are ready to deal.")
