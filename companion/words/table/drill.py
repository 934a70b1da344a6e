"""What the drill says around its hints."""

from companion.evening.demo.drill import Drill, Judged
from companion.game.positions import Position
from companion.odds.plays import Play
from companion.words import amounts
from companion.words.language import N_, _, ngettext, pgettext

_KEYS = {
    (Play.HIT, False): N_("Take a card"),
    (Play.STAND, False): N_("Stand"),
    (Play.DOUBLE, False): N_("Double"),
    (Play.DOUBLE, True): N_("Double for %(chips)s"),
    (Play.BUY, True): N_("Buy for %(chips)s"),
    (Play.SPLIT, False): N_("Split"),
    (Play.SURRENDER, False): N_("Surrender"),
    (Play.INSURE, False): N_("Insurance"),
    (Play.NO_INSURANCE, False): N_("No insurance"),
}


def key(play: Play, amount: int | None) -> str:
    return _(_KEYS[play, amount is not None], chips=amounts.written(amount or 0))


def question(hand: Position) -> str:
    return _("What would you do?") if hand.cards else _("Would you take insurance?")


def origin(drill: Drill, hand: Position) -> str:
    """Why this hand is asked, if it is not simply the next."""
    if hand in drill.tries:
        return _("Here is one that you missed. Try it again.")
    return _("This one went wrong before.") if hand in drill.own else ""


def verdict(judged: Judged) -> str:
    if judged.is_best:
        return pgettext("an answer in the drill", "Right!")
    return _("Good enough!") if judged.is_right else _("There is a better move.")


def score(drill: Drill) -> str:
    return ngettext(
        "%(right)s of %(count)s hand right at the first try",
        "%(right)s of %(count)s hands right at the first try",
        len(drill.tries),
        right=drill.right_first_time,
        count=len(drill.tries),
    )


def unreadable() -> str:
    return _("This address does not hold a drill that can be carried on. Start a new one.")
