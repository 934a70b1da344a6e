"""On a phone, no order is off the screen without a sign."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import screens

IN_SIGHT = """all => all.filter(each => {
  const box = each.querySelector("strong").getBoundingClientRect();
  const felt = each.closest(each.closest("#felt").clientHeight ? "#felt" : ".card-table").getBoundingClientRect();
  return Math.min(box.left - felt.left, felt.right - box.right, box.top - felt.top, felt.bottom - box.bottom) >= -2;
}).map(each => each.dataset.order)"""
NINE_WIN = ". 9" + " t t s" * 9 + " 8"


def in_sight(tablet):
    return set(tablet.page.locator("#felt [data-order]").evaluate_all(IN_SIGHT))


@pytest.mark.parametrize("size", [(375, 520), screens.SIZES["phone-on-its-side"]])
def test_the_sign_leads_to_every_order_and_goes_with_them(new_tablet, size):
    tablet = new_tablet(size=size, reduced_motion="reduce").set_up(screens.NAMES, "casino")
    signs = tablet.page.get_by_role("button", name="More orders")
    expect(signs).to_have_count(0)
    tablet.type(NINE_WIN)
    every, seen = {order["id"] for order in tablet.state()["orders"]}, in_sight(tablet)
    assert (len(every), seen < every) == (9, True)
    expect(signs.first).to_be_visible()
    for side in ("before", "after"):
        sign = tablet.page.locator(f"#orders-{side}")
        for _ in every:
            tablet.pause()
            seen |= in_sight(tablet)
            if not sign.is_visible():
                break
            sign.tap()
    assert seen == every
    tablet.type(".")
    expect(signs).to_have_count(0)


def test_a_tablet_needs_no_sign(tablet):
    tablet.set_up(screens.NAMES, "casino").type(NINE_WIN)
    tablet.pause()
    assert len(in_sight(tablet)) == 9
    expect(tablet.page.get_by_role("button", name="More orders")).to_have_count(0)
