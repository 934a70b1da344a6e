"""An evening by touch in each way of entry."""

import pytest
from playwright.sync_api import expect

from companion.game.rules import Rules
from tests.support.browser import ways
from tests.support.browser.screens import choose_entry
from tests.support.browser.tablet import NAMES


@pytest.mark.parametrize("entry", ["cards", "dealt", "totals", "results"])
def test_the_same_rounds_give_the_same_scores(tablet, entry):
    rounds = list(ways.seeded_rounds(NAMES, Rules(rotate_every=3), rounds=5, seed=40))
    hands = [hand for _, record, _ in rounds for hand in record.round.hands()]
    assert all(any(getattr(hand, what) for hand in hands) for what in ("split", "doubled", "is_bust", "is_blackjack"))
    assert any(record.round.ended_by_peek for _, record, _ in rounds)
    ways.play(tablet.set_up(entry=entry, rotate_every=3), entry, rounds)


def test_an_evening_by_chips_only(tablet):
    page = tablet.set_up(["North", "East", "South"], entry="none", rotate_every=1).page
    assert tablet.text(".board").startswith("Blackjack pays 3:2 Stake 1 2 3 4 5 Wins 1½ 3 4½ 6 7½ Dealer draws to 16")
    tablet.do("Next round", "South: seat and chips", "Buy 25")
    assert tablet.text(".order") == "East deals"
    tablet.tap("Count and end the evening")
    for name, pile in {"North": 41, "East": 64, "South": 70}.items():
        page.get_by_label(name, exact=True).fill(str(pile))
    tablet.tap("Count and end the evening")
    expect(page.get_by_role("heading", level=1)).to_contain_text("East wins")
    assert tablet.state()["chips"] == {"North": 41, "East": 64, "South": 70}


def test_an_evening_that_switches_between_the_ways_with_a_correction_in_each(tablet):
    def scores():
        return [tablet.state()["chips"][name] for name in ("East", "South")]

    page = tablet.set_up(["North", "East", "South"]).page
    tablet.enter("Deal 9 K Q s K 7 s K")
    tablet.do("Menu", "Correct round 1", "South stakes 2: change", "South stakes 4", "Confirm with a note…")
    page.get_by_label("A note for the history").fill("It was four")
    tablet.do("Confirm")
    assert scores() == [52, 46]

    choose_entry(tablet, "As dealt")
    tablet.enter("Deal 5 K 8 6 9 d 7 s K")
    tablet.do("Menu", "Correct round 2")
    tablet.touch_card("East", "7")
    tablet.do("9", "Confirm")
    assert scores() == [56, 48]

    choose_entry(tablet, "Totals")
    tablet.do("Deal", "South: send the next key here")
    tablet.enter("20 17 18")
    assert scores() == [54, 50]
    tablet.do("Menu", "Correct round 3", "East: send the next key here", "Blackjack", "Confirm")
    assert scores() == [59, 50]

    choose_entry(tablet, "Who won")
    tablet.do("South: More", "Minus", "1", "½", "Set the amount", "Settle")
    assert scores() == [57, 48.5]
    tablet.do("Menu", "Correct round 4", "East: Won", "East: More", "Double", "Confirm")
    assert scores() == [63, 48.5]

    choose_entry(tablet, "Chips only")
    for east in (70, 66):
        tablet.tap("Count the chips")
        for name, pile in {"North": 50, "East": east, "South": 100 - east}.items():
            page.get_by_label(name, exact=True).fill(str(pile))
        tablet.tap("Save the count")
        if east == 70:
            tablet.tap("That is right")  # the house pile has paid out 9
        page.wait_for_url("**/result*")
        tablet.tap("Back to the table")
        tablet.at_table()
        assert scores() == [east, 100.5 - east]


def test_a_pontoon_evening_in_which_the_bank_changes_hands(tablet):
    tablet.set_up(["North", "East", "South"], "pontoon")
    assert "North pays the winners:" in tablet.seat("North")
    assert tablet.text("#status") == "Round 1 North deals (until a pontoon)"

    tablet.do("Deal", "Buy for more…", "Buy for 4", "Buy for 2", "19", "Five-card trick", "18")
    assert tablet.text(".order") == "Banker sticks on 18: 19 or better wins. Now pay and take"
    assert tablet.state()["chips"] == {"North": 38, "East": 58, "South": 54}

    tablet.do("Deal", "15", "Pontoon", "Lower…", "14")
    assert "The deal passes to South" in tablet.text("#orders")
    assert "Pay 4 pontoon, 2:1" in tablet.seat("South")
    assert tablet.state()["chips"] == {"North": 32, "East": 60, "South": 58}

    tablet.do("North stakes 5", "Deal", "20", "Bust", "Five-card trick")
    assert "Take 10 banker’s five-card trick, twice the stake" in tablet.seat("North")
    state = tablet.state()
    assert (state["dealer"], state["house"], state["chips"]) == ("South", 0, {"North": 22, "East": 58, "South": 70})
    assert not any(word in tablet.text("body").lower() for word in ("dealer", "blackjack", "stand"))
