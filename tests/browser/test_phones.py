import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

NAMES = ("North", "East", "South")


@pytest.fixture
def phone(tablet, new_tablet):
    """East's, beside a tablet that has the panel for phones open."""
    tablet.set_up(NAMES).do("Menu", "Watch on a phone")
    phone = new_tablet(size=(375, 667))
    phone.page.goto(tablet.origin + tablet.page.get_by_text("Open the watchers’ view").get_attribute("href"))
    phone.page.get_by_role("radio", name="East").tap()
    phone.tap("This is me")
    says(phone, "Your stake for round 1")
    return phone


def says(device, words):
    expect(device.page.get_by_text(words).first).to_be_visible(timeout=15_000)


def is_clean(device):
    return not Axe().run(device.page).response["violations"]


def test_a_phone_stakes_beside_the_scorekeeper(tablet, phone):
    tablet.tap("Close")
    phone.tap("5")
    says(phone, "The table has your stake")
    assert is_clean(phone)
    tablet.type(". 8 t t s")
    phone.tap("3")
    says(phone, "Round 1 is dealt already, so this waits for round 2")
    tablet.type("t 7 s t")
    says(phone, "55 chips")

    # The Deal is tapped first and arrives last: the skip must not move the cards behind it on to South.
    tablet.context.set_offline(True)
    tablet.page.keyboard.type("\n8t7sttst")
    phone.tap("Skip round 2")
    says(phone, "You skip this round")
    tablet.context.set_offline(False)
    tablet.wait()
    assert tablet.state()["chips"] == {"North": 50, "East": 52, "South": 50}

    phone.context.set_offline(True)
    phone.page.get_by_text("Strategy chart").scroll_into_view_if_needed()
    expect(phone.page.get_by_text("No link to the app")).to_be_in_viewport(timeout=15_000)


def test_the_scorekeeper_releases_a_seat_and_revokes_the_link(tablet, phone):
    says(tablet, "Release")
    assert is_clean(tablet)
    tablet.tap("Switch off")
    expect(phone.page.get_by_text("Your stake for round 1")).to_be_hidden(timeout=15_000)
    tablet.tap("Release East’s seat")
    says(phone, "Pick your seat")
    tablet.page.get_by_text("Revoke this link").tap()
    tablet.tap("Make a new link")
    says(phone, "This link no longer works")
    expect(phone.page.get_by_text("South").first).to_be_hidden()
    assert tablet.page.url == tablet.address
