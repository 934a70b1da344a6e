"""The words of `companion chart`."""

from companion.odds.answers import ANY, Cell, Kind
from companion.odds.plays import Play
from companion.words.language import N_, _, ngettext, pgettext
from companion.words.people import quoted

_CELLS = {
    Cell(Play.STAND): N_("stand"),
    Cell(Play.HIT): N_("hit"),
    Cell(Play.SPLIT): N_("split"),
    Cell(Play.DOUBLE, Play.HIT): N_("double, else hit"),
    Cell(Play.DOUBLE, Play.STAND): N_("double, else stand"),
    Cell(Play.SURRENDER, Play.HIT): N_("surrender, else hit"),
    Cell(Play.SURRENDER, Play.STAND): N_("surrender, else stand"),
    Cell(Play.SURRENDER, Play.SPLIT): N_("surrender, else split"),
    Cell(Play.BUY, Play.HIT): N_("buy for the stake, else hit"),
    Cell(Play.BUY, Play.STAND): N_("buy for the stake, else stand"),
    Cell(Play.BUY_MOST, Play.HIT): N_("buy for the most allowed, else hit"),
    Cell(Play.BUY_MOST, Play.STAND): N_("buy for the most allowed, else stand"),
}


def cell(best: Cell) -> str:
    return _(_CELLS[best])


def kind(of_rows: Kind) -> str:
    match of_rows:
        case Kind.HARD:
            return pgettext("rows of the chart", "Hard")
        case Kind.SOFT:
            return pgettext("rows of the chart", "Soft")
    return pgettext("rows of the chart", "Pair")


def column(name: str) -> str:
    return pgettext("whatever the dealer holds", "any") if name == ANY else name


def title(decks: int, up_card: bool) -> str:
    best = ngettext("Best play with %(count)s deck.", "Best play with %(count)s decks.", decks, count=decks)
    across = _("The dealer’s up card is across the top.") if up_card else _("The dealer’s cards are hidden.")
    return f"{best} {across}"


def with_cards(size: int) -> str:
    return _("With %(count)s cards", count=size)


def bust() -> str:
    return pgettext("row of the chart", "Bust")


def bust_note(peek: bool) -> str:
    if peek:
        return _("Bust is the dealer’s chance of going over, once the peek has found nothing.")
    return _("Bust is the dealer’s chance of going over.")


def house_edge(edge: float) -> str:
    # The commands speak only English, and loading Babel for this one number took a tenth of the chart's time.
    percent = f"{100 * edge:z.3f}".replace("-", "−")
    return _("House edge %(percent)s%%.", percent=percent)


def not_a_setting(setting: str) -> str:
    return _("--set takes KEY=VALUE, such as decks=2, not %(given)s.", given=quoted(setting))
