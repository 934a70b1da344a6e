"""What a person's name, or a note, may be."""

import re
import unicodedata
from collections.abc import Iterable

from companion.evening.faults import TableFault
from companion.game.refusal import Refused

LONGEST_NAME = 30
LONGEST_NOTE = 200
# The byte-order mark, and whatever would turn the text around a name the other way.
STRAY_MARKS = re.compile("[\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Letters and symbols that draw nothing: the Hangul fillers, the blank of Braille, and the null notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


def tidy(text: str) -> str:
    """The text on one line, composed, without stray spaces, marks of direction or control characters."""
    words = STRAY_MARKS.sub("", unicodedata.normalize("NFC", text)).split()
    return "".join(letter for letter in " ".join(words) if unicodedata.category(letter) not in ("Cc", "Cs")).strip()


def name_key(name: str) -> str:
    """A key that is equal for two spellings of what people would take for one name."""
    seen = (letter for letter in name if letter not in _BLANKS and not _is_format(letter))
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def checked_name(text: str, taken: Iterable[str]) -> str:
    name = tidy(text)
    if all(unicodedata.category(letter)[0] in "CMZ" or letter in _BLANKS for letter in name):
        raise Refused(TableFault.NO_NAME, "name")
    if len(name) > LONGEST_NAME:
        raise Refused(TableFault.NAME_TOO_LONG, "name", most=LONGEST_NAME, length=len(name))
    if name_key(name) in map(name_key, taken):
        raise Refused(TableFault.NAME_TAKEN, "name", name=name)
    return name


def checked_note(text: str) -> str:
    note = tidy(text)
    if len(note) > LONGEST_NOTE:
        raise Refused(TableFault.NOTE_TOO_LONG, "note", most=LONGEST_NOTE)
    return note


def _is_format(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
