"""A refusal at the table says what is wrong, with its figures."""

import pytest

from companion.evening import actions as do
from companion.evening.faults import TableFault
from companion.evening.money.nets import MoneyFault
from companion.evening.play.seating import open_table
from companion.game.refusal import Fault, Refused
from companion.game.rules import Rules
from companion.words import refusals

TABLE = open_table(do.Open(("North", "East", "South"), Rules()))


@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        (Refused(Fault.NO_STAKES), "points"),
        (Refused(Fault.STAKE_LIMITS, person=2, lowest=1, highest=5), "1 to 5"),
        (Refused(Fault.WHOLE_POINTS), "whole"),
        (Refused(MoneyFault.KITTY_IS_IN_USE), "Untick them first"),
        (Refused(TableFault.ALREADY_VOIDED, number=1), "already"),
        (Refused(TableFault.CANNOT_DEAL, person=2), "not playing"),
        (Refused(TableFault.CHIPS_ARE_HANDED_OUT), "Anyone can buy more"),
        (Refused(TableFault.CHIPS_LIMITS, lowest=1, highest=1000000), "from 1"),
        (Refused(TableFault.DEALS_ALREADY, person=1), "already"),
        (Refused(TableFault.ENDED), "has ended"),
        (Refused(TableFault.LAST_ONE_PLAYING, person=1), "End the evening"),
        (Refused(TableFault.LENGTH_BELOW_PLAYED, played=2), "2 played so far"),
        (Refused(TableFault.NOBODY_CAN_PLAY), "Nobody"),
        (Refused(TableFault.NOTHING_TO_UNDO), "nothing to undo"),
        (Refused(TableFault.ONLY_BETWEEN_ROUNDS), "between rounds"),
        (Refused(TableFault.STILL_OPEN), "still open"),
        (Refused(TableFault.TABLE_FULL, most=10), "full"),
        (Refused(TableFault.TABLE_MOVED_ON), "moved on"),
    ],
)
def test_a_refusal_says_why(refusal, words):
    assert words in refusals.say(refusal, TABLE)
