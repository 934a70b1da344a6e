"""Who won, as its taps reach the server: one at a time, or all at once from a screen that is out of date."""

from companion.evening import actions as do
from tests.support.pure_driver import keys


def test_a_touch_on_a_seat_aims_at_its_person_after_the_deal_has_passed(start):
    game = start(entry="totals", rotate_every=1)
    game.play("0 0 9")
    game.do(do.Deal(), do.Mark(1, "aim", 0, 0), *keys("0 8 9"))
    assert game.totals == {"North": 52, "East": 52, "South": 50}
