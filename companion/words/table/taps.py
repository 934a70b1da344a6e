"""Why taps are held, and who keeps the score."""

from companion.evening import actions as do
from companion.game.rules import Rules
from companion.words.amounts import first_few
from companion.words.language import _, ngettext
from companion.words.people import isolated
from companion.words.table import actions

_MOST_NAMED = 6


def moved_on() -> str:
    return _("Not entered: another device has moved the table on.")


def was_following() -> str:
    return _("Not entered: another device was keeping score.")


def revoked() -> str:
    return _("Not entered: tapped before this device was paired again.")


def rival(device: str, took_over: bool) -> str:
    if took_over:
        return _("Another device has taken over: %(device)s.", device=isolated(device))
    return _("Another device is keeping score: %(device)s.", device=isolated(device))


def took_over() -> str:
    return _("This device is keeping score now.")


def undone_elsewhere(rules: Rules, undone: list[do.Action]) -> str:
    labels = [actions.label(rules, each) for each in undone]
    return _("Undone on another screen: %(what)s", what=first_few(labels, _MOST_NAMED))


def meaningless(keys: list[str]) -> str:
    named = list(dict.fromkeys(key.upper() for key in keys))
    return ngettext(
        "Not entered: the key %(keys)s means nothing here.",
        "Not entered: the keys %(keys)s mean nothing here.",
        len(named),
        keys=first_few(named, _MOST_NAMED),
    )


def unreadable(error: Exception) -> str:
    return _("That tap cannot be read: %(error)s.", error=str(error))
