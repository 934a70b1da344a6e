"""Names, and other text that people typed, made safe to stand in a sentence."""

import reprlib
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from companion.evening.names import tidy
from companion.game.round import Who
from companion.words.language import N_, _

Names = Mapping[int, str]
_HANDS = (
    N_("%(name)s’s first hand"),
    N_("%(name)s’s second hand"),
    N_("%(name)s’s third hand"),
    N_("%(name)s’s fourth hand"),
)


@lru_cache(maxsize=256)
def isolated(text: str) -> str:
    """Tidies text, and wraps it so that it cannot change the direction or order of the words around it."""
    text = tidy(text)
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else text


def name(names: Names, person: int) -> str:
    return isolated(names.get(person, "")) or _("Seat %(number)s", number=person)


def whose(names: Names, who: Who) -> str:
    """The player's name, or which of their hands."""
    called = name(names, who.person)
    if who.spot is not None:
        called = _("%(name)s (spot %(number)s)", name=called, number=who.spot + 1)
    return called if who.hand is None else _(_HANDS[min(who.hand, len(_HANDS) - 1)], name=called)


def quoted(value: object) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    return isolated(reprlib.repr(value if isinstance(value, str) else str(value)))
