"""What a person's name may be."""

import unicodedata
from collections.abc import Iterable

from companion.game.refusal import Reason, Refused

LONGEST_NAME = 30


def tidy(text: str) -> str:
    """One line, composed, without stray spaces, a byte-order mark or control characters."""
    words = unicodedata.normalize("NFC", text).replace("\ufeff", "").split()
    return "".join(letter for letter in " ".join(words) if unicodedata.category(letter) not in ("Cc", "Cs")).strip()


def name_key(name: str) -> str:
    """Equal for two spellings of what people would take for one name."""
    return unicodedata.normalize("NFKC", name).casefold()


def checked_name(text: str, taken: Iterable[str]) -> str:
    name = tidy(text)
    if all(unicodedata.category(letter)[0] in "CZ" for letter in name):
        raise Refused(Reason.BAD_INPUT, "Type a name.", "name")
    if len(name) > LONGEST_NAME:
        message = f"A name may have {LONGEST_NAME} characters at most, and this has {len(name):,}."
        raise Refused(Reason.BAD_INPUT, message, "name")
    if name_key(name) in map(name_key, taken):
        raise Refused(Reason.BAD_INPUT, f"Two people cannot both be {name}. Add an initial to one.", "name")
    return name
