"""What a phone shows before a round is paid, and after a deal is taken back."""

import pytest

from companion.evening import actions as do
from tests.web.phones.test_phones import EAST, Phone


@pytest.mark.parametrize("mark", ["won", "total-blackjack", "total-five-cards", "lost"])
def test_in_pontoon_by_results_no_mark_shows_before_the_payout(app, start, mark):
    game = start(entry="results", preset="pontoon")
    phone = Phone(app, game, EAST)
    game.do(do.Mark(3, "won"))
    before = phone.page.text
    game.do(do.Mark(2, mark))
    assert phone.page.text == before
    assert "won" not in before.replace("who won", "").lower()
    game.press("enter")
    assert "Pay 2" in phone.page.text


def test_a_stake_that_waits_behind_an_undone_deal_stays_on_the_phone(app, start):
    game = start()
    phone = Phone(app, game, EAST)
    game.press("enter")
    phone.post("stake", person=EAST, spot=0, stake=5)
    game.press("u")
    assert "What you asked for waits for round 2." in phone.page.text
    phone.post("stake", person=EAST, spot=0, stake=3)
    assert "waits for round 2" not in phone.page.text
