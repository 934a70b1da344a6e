"""Counting the piles."""

import re
import unicodedata

from companion.evening.counting import Mismatch
from companion.evening.names import tidy
from companion.evening.piles import LARGEST_PILE
from companion.words.amounts import chips, written
from companion.words.language import _
from companion.words.problem import Problem

_WHOLE_NUMBER = re.compile(r"\d{1,12}|\d{1,3}([., '’]\d{3}){1,3}")


def read_pile(text: str) -> int:
    text = tidy(unicodedata.normalize("NFKC", text))
    if not text:
        raise Problem(_("Type the number of chips, or 0 for an empty pile."))
    if not _WHOLE_NUMBER.fullmatch(text) or (pile := int(re.sub(r"\D", "", text))) > LARGEST_PILE:
        highest = written(LARGEST_PILE)
        raise Problem(_("Give a whole number of chips from %(lowest)s to %(highest)s.", lowest=0, highest=highest))
    return pile


def headline(mismatch: Mismatch) -> str:
    if mismatch.is_usual:
        if mismatch.house > 0:
            return _("The house pile has won %(chips)s.", chips=chips(mismatch.house))
        if mismatch.house < 0:
            return _("The house pile has paid out %(chips)s.", chips=chips(-mismatch.house))
        return _("The house pile is level.")
    if mismatch.surplus > 0:
        return _("The count is over by %(chips)s.", chips=chips(mismatch.surplus))
    return _("The count is short by %(chips)s.", chips=chips(-mismatch.surplus))


def detail(mismatch: Mismatch, handed: int) -> str:
    if mismatch.is_usual:
        return _(
            "The piles come to %(counted)s, and the chips handed out to %(handed)s.",
            counted=written(handed - mismatch.house),
            handed=written(handed),
        )
    counted, expected = written(mismatch.counted), written(mismatch.expected)
    return _("The piles come to %(counted)s, and should come to %(expected)s.", counted=counted, expected=expected)
