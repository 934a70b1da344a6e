"""Counting the piles."""

from fractions import Fraction

from companion.evening.chips.piles import Colour, Mismatch
from companion.evening.table import Person, Presence, Table
from companion.game.moves import WayOfEntry
from companion.words.amounts import chips, written
from companion.words.language import N_, _

_COLOURS = {
    # Translators: this and the next seven are the colours of chips.
    Colour.WHITE: N_("White"),
    Colour.RED: N_("Red"),
    Colour.BLUE: N_("Blue"),
    Colour.GREEN: N_("Green"),
    Colour.BLACK: N_("Black"),
    Colour.YELLOW: N_("Yellow"),
    Colour.ORANGE: N_("Orange"),
    Colour.PURPLE: N_("Purple"),
}


def colour(which: Colour) -> str:
    return _(_COLOURS[which])


def house_pile(gain: Fraction | int) -> str:
    if gain < 0:
        return _("The house pile has paid out %(chips)s.", chips=chips(-gain))
    return _("The house pile has won %(chips)s.", chips=chips(gain)) if gain else _("The house pile is level.")


def headline(mismatch: Mismatch) -> str:
    if mismatch.is_usual:
        return house_pile(mismatch.house)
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


def expected(table: Table, person: Person, last_count: int | None, may_be_blank: bool) -> str:
    """What is known of a pile before it is counted. `may_be_blank` lets a leaver's stay as it was."""
    pile = chips(max(person.pile, 0))
    if may_be_blank and person.presence is Presence.LEFT:
        return _("Has left. Blank means %(chips)s.", chips=pile)
    if last_count is not None:
        return _("Last count: %(chips)s.", chips=chips(last_count))
    if table.entry is WayOfEntry.NONE:
        return _("Was handed %(chips)s.", chips=chips(person.handed))
    return _("Should hold %(chips)s.", chips=pile)
