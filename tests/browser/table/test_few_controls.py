"""What comes and goes on the table screen: answers, news, refusals and the seating picture."""

from playwright.sync_api import expect


def test_answers_come_and_go_with_their_question_and_no_key_moves(tablet):
    page = tablet.set_up(["North", "East"]).page
    answers = page.locator("#answers .key:visible")
    tablet.enter("Deal")
    place = page.locator("#key-stand").bounding_box()
    expect(answers).to_have_count(0)
    tablet.enter("K")
    expect(answers).to_have_text(["Dealer blackjack", "No blackjack"])
    assert page.locator("#key-stand").bounding_box() == place
    tablet.enter("n 5 6")
    expect(answers).to_have_count(0)
    assert tablet.text(".order") == "East has 11. Card, double or stand?"
    assert page.locator(".key.main:visible").count() == 0


def test_news_hides_no_order_and_a_refusal_goes_once_play_has_moved_on(tablet):
    page = tablet.set_up().page
    tablet.type(". 9 k 6 q 5 u")
    news, felt = (page.locator(part).bounding_box() for part in ("#news", ".card-table"))
    assert news["y"] + news["height"] <= felt["y"]
    tablet.type("p")
    expect(page.locator("#held")).to_be_visible()
    tablet.type("5")
    expect(page.locator("#held")).to_be_hidden()


def test_the_seating_picture_swaps_draws_lots_and_leads_to_a_seat(new_tablet):
    tablet = new_tablet(reduced_motion="reduce").set_up()
    page = tablet.page
    tablet.do("Menu", "People and seats", "East, seat 2", "West, seat 4")
    assert [each.strip() for each in page.locator(".seating bdi").all_inner_texts()] == [
        "North",
        "West",
        "South",
        "East",
    ]
    page.evaluate("() => { Math.random = () => 0.3 }")
    tablet.tap("Draw lots for the deal")
    expect(page.locator("#status")).to_contain_text("West deals")
    expect(page.locator("#orders")).to_contain_text("South gets the first card")
    tablet.do("South, seat 3", "South: seat and chips")
    page.get_by_text("Change the name").tap()
    page.get_by_label("Name", exact=True).fill("Window")
    tablet.do("Rename")
    expect(page.locator("#panel")).to_be_hidden()
    assert "Window" in tablet.state()["chips"]
