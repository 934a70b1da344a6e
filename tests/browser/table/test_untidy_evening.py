from playwright.sync_api import expect

from tests.support.browser.screens import choose_entry


def test_late_arrival_leaving_dealer_rebuy_new_rules_and_an_old_correction(tablet):
    page = tablet.set_up(["North", "East", "South"]).page
    tablet.enter("Deal 9 K Q s K 7 s K")  # East +2, South -2

    tablet.do("Menu", "People and seats")
    page.get_by_label("Name").fill("east")
    tablet.do("Join")
    expect(page.locator("#panel .fault")).to_contain_text("east", ignore_case=True)
    page.get_by_label("Name").fill("West")
    tablet.do("Join")
    assert "Hand over 50" in tablet.seat("West")
    tablet.do("North: seat and chips", "Leave the table")
    tablet.do("South: seat and chips", "Another amount", "2", "0", "Buy chips")
    tablet.enter("Deal 7 A K 9 9 s K")  # South +3, West +2

    tablet.tap("Menu")
    tablet.tap("Change the rules")
    page.locator("#blackjack_pays").evaluate("field => { field.value = '2:1' }")
    tablet.tap("Use these rules")
    tablet.at_table()
    choose_entry(tablet, "Totals")
    tablet.enter("Deal Blackjack d 17 19")  # South +4, West -4

    tablet.tap("Menu")
    tablet.tap("History")
    tablet.touch(page.locator("a[href$='/round/1']"))
    tablet.tap("Correct it on the felt")
    tablet.at_table()
    tablet.do("East, K, Q: change", "Card 2: Q", "A")
    # 3:2, as it was in round 1.
    assert "+3 was +2" in tablet.seat("East")
    tablet.do("Confirm")
    assert "Pay 1, to make 53" in tablet.seat("East")

    state = tablet.state()
    assert state["chips"] == {"North": 50, "East": 53, "South": 75, "West": 48}
    assert (state["round"], state["dealer"], state["house"]) == (4, "East", -6)
    tablet.tap("Menu")
    tablet.tap("End the evening")
    expect(page.get_by_role("heading", level=1)).to_contain_text("South wins")


def test_a_card_a_stake_and_a_missed_stand_are_mended_in_play(tablet):
    tablet.set_up(["North", "East", "South"]).enter("Deal 9 K 6 4")
    tablet.touch_card("East", "4")
    tablet.do("Missed Stand: it was the next hand’s card")
    tablet.touch_card("East", "6")
    tablet.do("Q", "East stakes 2: change", "East stakes 5")
    tablet.enter("9 s K")
    assert tablet.state()["chips"] == {"North": 50, "East": 55, "South": 48}


def test_the_card_that_ended_the_round_is_changed_from_the_payout(tablet):
    tablet.set_up(["North", "East"]).enter("Deal 9 K 9 s 8")
    assert "Pay 2" in tablet.seat("East")
    tablet.touch_card("North", "8")
    tablet.do("A")
    assert "Take 4, to leave 48" in tablet.seat("East")
    tablet.touch_card("North", "A")
    tablet.do("3")
    assert tablet.text(".order") == "Dealer has 12: must draw"
    tablet.enter("7")
    assert tablet.state()["chips"]["East"] == 50


def test_a_touch_sends_the_next_card_to_the_other_half_of_a_split(tablet):
    tablet.set_up(["North", "East"]).enter("Deal 6 8 8 p 3")
    assert "touch that hand first" in tablet.text("#orders")
    tablet.do("East’s second hand: send the next key here")
    tablet.enter("T d 9 s")
    tablet.do("Dealer’s total: 19")
    assert tablet.state()["chips"]["East"] == 52


def test_stakes_beyond_the_chips_spots_and_seats_are_changed_from_the_felt(tablet):
    page = tablet.set_up(max_stake=30, spots=2).page
    tablet.do("East stakes 2: change", "3", "7", "Set the stake")
    expect(page.locator("#pad-fault")).to_have_text("Give a whole number from 1 to 30.")
    tablet.do("Delete the last digit", "Delete the last digit", "1", "7", "Set the stake")
    tablet.do("East: seat and chips", "2", "East (spot 2) stakes 17: change", "East (spot 2) stakes 5")
    tablet.do("South: seat and chips", "Skip this round", "West: seat and chips")
    tablet.touch(page.get_by_text("Move to another seat"))
    page.get_by_label("Sits on the left of").select_option(label="North")
    tablet.do("Move")
    tablet.enter("Deal 8 K 7 s K 9 s Q 7 s K")
    assert tablet.state()["chips"] == {"North": 50, "East": 62, "South": 50, "West": 48}
    assert page.locator(".pay strong").all_inner_texts() == ["Take 2", "Pay 12"]


def test_a_double_tap_neither_takes_a_mark_off_nor_settles_twice_nor_lands_on_a_chip(tablet):
    tablet.set_up(entry="results")
    for label in ["East: Won", "Settle"]:
        tablet.double_tap(label)
    tablet.do("South: More", "South: seat and chips")
    tablet.double_tap("Buy 25")
    state = tablet.state()
    assert (state["round"], state["chips"]) == (2, {"North": 50, "East": 52, "South": 73, "West": 48})
    assert tablet.page.locator(".head .chip, .mark[aria-pressed=true]").all_inner_texts() == ["2"] * 3


def test_a_finger_that_slides_off_a_key_enters_nothing_and_the_next_tap_counts(tablet):
    tablet.set_up().enter("Deal 9")
    before = tablet.state()
    tablet.slide(tablet.control("2"), tablet.control("6"))
    tablet.tap("Menu")
    assert tablet.control("History").is_visible()
    assert tablet.state() == before


def test_undoing_a_bust_hands_the_stake_back(tablet):
    tablet.set_up().enter("Deal 9 K 6 Q")
    assert "Take 2 bust" in tablet.seat("East")
    tablet.do("Undo")
    assert "Give back 2, if taken should hold 50" in tablet.seat("East")


def test_a_fifth_king_offers_another_deck(tablet):
    tablet.set_up(["North", "East", "South"]).enter("Deal K K K s K K")
    expect(tablet.page.locator("#notice")).to_contain_text("4 kings")
    tablet.do("We are using another deck")
    assert tablet.text(".order") == "South has 20. Card, double, split or stand?"


def test_a_child_adds_up_before_the_total_shows(tablet):
    tablet.set_up(["North", "East"], "kitchen").tap("Let us add up")
    expect(tablet.control("Let us add up")).to_have_attribute("aria-pressed", "true")
    tablet.enter("Deal 9 8 7")
    assert "15" not in tablet.text(".card-table") + tablet.text(".terms")
    assert tablet.page.locator(".terms circle").count() == 15
    tablet.tap("East: show the total")
    assert "15" in tablet.seat("East")
    assert tablet.text(".terms") == "8 + 7 = 15"


def test_with_the_server_away_a_whole_round_can_still_be_touched_in(tablet, server):
    page = tablet.set_up(["North", "East"]).page
    server.kill()
    page.wait_for_selector("main[data-away]")
    tablet.enter("Deal 9 K Q s K Deal 8", wait=False)
    server.start()
    tablet.wait()
    assert (tablet.state()["chips"]["East"], tablet.text(".order")) == (52, "East: first card?")
