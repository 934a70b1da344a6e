from playwright.sync_api import expect


def open_details(tablet, name):
    person = tablet.page.locator(".person", has=tablet.page.locator("strong", has_text=name))
    person.locator("summary").tap()
    return person


def test_late_arrival_leaving_dealer_rebuy_new_rules_and_an_old_correction(tablet):
    page = tablet.set_up(["North", "East", "South"]).page
    tablet.enter("Deal 9 K Q s K 7 s K")  # East +2, South -2

    tablet.tap("Menu")
    tablet.tap("People and seats")
    page.get_by_label("Their name").fill("West")
    tablet.tap("Join")
    tablet.tap("Leave: North")
    expect(page.get_by_role("status")).to_contain_text("The deal passes to East")
    south = open_details(tablet, "South")
    south.get_by_label("More chips").fill("20")
    south.get_by_role("button", name="Buy", exact=True).tap()
    tablet.tap("Back to the table")
    tablet.at_table()
    tablet.enter("Deal 7 A K 9 9 s K")  # South +3, West +2

    tablet.tap("Menu")
    tablet.tap("Change the rules")
    tablet.fill_rules(blackjack_pays="2:1")
    tablet.tap("Use these rules")
    tablet.at_table()
    tablet.tap("Enter totals instead")
    tablet.enter("Deal Blackjack d 17 19")  # South +4, West -4

    tablet.tap("History")
    expect(page.get_by_text("entered by totals")).to_have_count(1)
    tablet.tap("Correct round 1")
    page.get_by_role("group", name="East").get_by_label("Cards").fill("a k")
    tablet.tap("Preview the correction")
    # 3:2, as it was in round 1.
    expect(page.get_by_text("The house pays East 1")).to_be_visible()
    tablet.tap("Confirm")
    expect(page.get_by_text("later corrected")).to_be_visible()

    state = tablet.state()
    assert state["chips"] == {"North": 50, "East": 53, "South": 75, "West": 48}
    assert (state["round"], state["dealer"], state["house"]) == (4, "East", -6)
    tablet.tap("Result")
    tablet.tap("End the evening")
    expect(page.get_by_role("heading", level=1)).to_have_text("South wins the evening")
    tablet.tap("One more round")
    expect(page.locator("#status")).to_contain_text("Round 4")


def test_a_card_a_stake_and_a_missed_stand_are_mended_in_play(tablet):
    tablet.set_up(["North", "East", "South"])
    tablet.enter("Deal 9 K 6 4")
    tablet.tap("4: change")
    tablet.tap("Missed Stand: this card is the next hand’s")
    tablet.tap("6: change")
    tablet.page.locator("dialog").get_by_role("button", name="Q", exact=True).tap()
    tablet.tap("East stakes 2: change")
    tablet.tap("East stakes 5")
    tablet.enter("9 s K")
    assert tablet.state()["chips"] == {"North": 50, "East": 55, "South": 48}


def test_undoing_a_bust_hands_the_stake_back(tablet):
    tablet.set_up().enter("Deal 9 K 6 Q")
    assert tablet.text(".aside") == "East is bust with 26: take 2 now"
    tablet.tap("Undo")
    expect(tablet.page.locator("#notice")).to_contain_text("Give East back 2")


def test_a_fifth_king_offers_another_deck(tablet):
    tablet.set_up(["North", "East", "South"])
    tablet.enter("Deal K K K s K K")
    expect(tablet.page.locator("#notice")).to_contain_text("One deck holds only 4 kings")
    tablet.tap("We are using another deck")
    expect(tablet.page.locator(".order")).to_have_text("South has 20. Card or stand?")


def test_a_child_adds_up_before_the_total_shows(tablet):
    tablet.set_up(["North", "East"], "Kitchen")
    tablet.tap("Menu")
    tablet.tap("Hide totals until tapped")
    tablet.enter("Deal 9 8 7")
    assert "15" not in tablet.text("main")
    tablet.tap("Show the total")
    assert "15" in tablet.text("#felt")
