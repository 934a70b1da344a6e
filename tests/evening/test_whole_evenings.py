"""Random evenings, in which the books must always balance and the real piles match them."""

from collections import Counter

from tests.support.pure_driver import Driver
from tests.support.random_evening import RandomEvening


def test_the_books_balance_and_an_obedient_dealers_piles_match_through_random_evenings():
    reached = Counter()
    for seed in range(30):
        evening = RandomEvening(Driver, reached, seed)
        for _ in range(20):
            evening.take_a_step()
    ways = [f"settled by {entry}" for entry in ("cards", "dealt", "totals", "results")]
    often = [*ways, "refused", "undo", "Confirm", "ChangeCard", "bust", "payout", "correction"]
    slips = ["Void", "Restore", "Ruling", "ChangeTotal", "MissedStand", "Misdeal", "ClearSeat", "squaring_up"]
    others = ["no_bust", "Join", "SetPresence", "Buy", "Recount", "Count", "ChangeRules", "Credit", "End", "Reopen"]
    assert [kind for kind in often if reached[kind] < 10] == []
    assert [kind for kind in [*slips, *others] if not reached[kind]] == []
