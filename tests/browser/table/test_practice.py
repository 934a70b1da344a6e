"""The practice round, by touch."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import screens

KEYS = ["Deal", "9", "K", "10", "Stand", "8", "4", "6", "Undo", "5", "Stand", "7", "2"]


def test_a_newcomer_practises_on_a_phone_and_is_back_at_their_set_up(new_tablet):
    phone = new_tablet(size=screens.SIZES["phone"], reduced_motion="reduce")
    page, guide = phone.page, phone.page.locator("#guide")
    page.goto(f"{phone.origin}/?preset=simple")
    page.get_by_label("Player 1").fill("Window")
    phone.tap("Never dealt? Try a practice round")
    page.locator(".wanted").wait_for()
    page.locator("#felt [data-panel]:visible").first.tap()
    expect(guide).to_contain_text("Not that one, but no harm done. Touch Deal.")
    for key in KEYS:
        expect(guide).to_contain_text(f"Touch {key}.")
        expect(page.locator(".wanted:visible")).to_have_text(key)
        if key == "Undo":
            assert Axe().run(page).violations_count == 0
            for _ in screens.at_each_size(phone, ["phone-on-its-side", "phone"]):
                for part in (guide, page.locator(".wanted"), page.locator("#key-stand"), page.locator(".order")):
                    expect(part).to_be_in_viewport(ratio=1)
        page.locator(".wanted:visible").tap(position={"x": 8, "y": 8})
    expect(guide).to_contain_text("You are ready to deal.")
    assert page.locator(".pay strong").all_inner_texts() == ["Pay 2", "Take 2"]
    assert Axe().run(page).violations_count == 0

    phone.tap("Back to set-up")
    expect(page.get_by_label("Player 1")).to_have_value("Window")
    expect(page.get_by_role("radio", name="Simple")).to_be_checked()
    assert "As last time" not in phone.text("main")


def test_practice_from_the_table_can_be_skipped_and_leaves_the_round_as_it_was(tablet):
    tablet.set_up().type(". 9 k")
    before, guide = tablet.state(), tablet.page.locator("#guide")
    tablet.tap("Menu")
    tablet.tap("Practice round")
    tablet.page.locator(".wanted").wait_for()
    tablet.page.keyboard.type("\n99")
    expect(guide).to_contain_text("Touch K.")
    tablet.page.keyboard.type("k")
    expect(guide).to_contain_text("Touch 10.")
    tablet.tap("Skip")
    tablet.at_table()
    assert (tablet.state(), tablet.text(".order")) == (before, "East: second card?")
