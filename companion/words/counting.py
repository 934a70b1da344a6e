"""Counting the piles."""

from companion.evening.counting import Mismatch
from companion.words.amounts import chips, written
from companion.words.language import _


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
