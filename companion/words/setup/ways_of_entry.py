"""The ways of entry in plain words: what the table does, what that costs, and what it gets for it."""

from typing import NamedTuple

from companion.game.moves import WayOfEntry
from companion.words.language import N_, _
from companion.words.people import quoted


class Way(NamedTuple):
    label: str
    how: str
    costs: str
    gives: str


_WAYS = {
    WayOfEntry.CARDS: Way(
        N_("Every card"),
        N_("Tap each player’s cards when their turn comes."),
        N_("About 4 taps a hand"),
        N_("We referee, add up and coach."),
    ),
    WayOfEntry.DEALT: Way(
        N_("As dealt"),
        N_("Tap each card as it lands on the table."),
        N_("About 4 taps a hand"),
        N_("We referee, add up and coach."),
    ),
    WayOfEntry.TOTALS: Way(
        N_("Totals"),
        N_("Tap what each hand came to."),
        N_("1 or 2 taps a hand"),
        N_("We say who won, and what to pay."),
    ),
    WayOfEntry.RESULTS: Way(
        N_("Who won"),
        N_("Touch the seats that did not lose."),
        N_("Under 1 tap a hand"),
        N_("We say what to pay."),
    ),
    WayOfEntry.NONE: Way(
        N_("Chips only"),
        N_("Count the piles at the end."),
        N_("No taps in play"),
        N_("We work out the result."),
    ),
}


_CHOICES = {
    N_("The cards"): (WayOfEntry.CARDS, WayOfEntry.DEALT),
    N_("How each hand ends"): (WayOfEntry.TOTALS, WayOfEntry.RESULTS),
    N_("Nothing until the end"): (WayOfEntry.NONE,),
}


def choices() -> list[tuple[str, tuple[WayOfEntry, ...]]]:
    """The three things that a table can tell the app, from most to least, each with its ways."""
    return [(_(heading), ways) for heading, ways in _CHOICES.items()]


def way(entry: WayOfEntry) -> Way:
    return Way(*map(_, _WAYS[entry]))


def label(entry: WayOfEntry) -> str:
    return _(_WAYS[entry].label)


def unknown(given: str) -> str:
    return _("There is no way of entry %(given)s: choose %(known)s.", given=quoted(given), known=", ".join(WayOfEntry))
