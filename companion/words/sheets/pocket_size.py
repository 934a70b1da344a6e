"""The largest print in which a pocket card's sentences fit. The figures mirror the card's rules in sheets.css."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import NamedTuple

from companion.words.sheets.pocket import Line

_POINTS_PER_MM = 72 / 25.4
_CARD_WIDTH_MM, _PAGE_HEIGHT_MM, _CARD_MARGINS_MM = 94, 254, 9
# In em. Letters are taken a little wide, so that an error leaves room to spare.
_LETTER, _LINE, _SMALL_PRINT = 0.48, 1.2, 0.85
_TITLE, _HEADING, _BETWEEN_SENTENCES, _BESIDE_SENTENCES = 4.3, 2.3, 0.34, 1.4


class CardSize(NamedTuple):
    name: str
    points: float
    copies: int


_SIZES = (
    CardSize("short", 9.6, 6),
    CardSize("large", 9.6, 4),
    CardSize("medium", 8.4, 4),
    CardSize("small", 7.5, 4),
    CardSize("tall large", 9.6, 2),
    CardSize("tall", 8.4, 2),
    CardSize("tall small", 7.5, 2),
)


def card_size(halves: Iterable[Sequence[Line]], small_print: Sequence[str]) -> CardSize:
    sentences = [[f"{line.hands}: {line.advice}." for line in half] for half in halves]
    return next((size for size in _SIZES if _fits(size, sentences, small_print)), _SIZES[-1])


def _fits(size: CardSize, halves: Sequence[Sequence[str]], small_print: Sequence[str]) -> bool:
    def in_em(millimetres: float) -> float:
        return (millimetres - _CARD_MARGINS_MM) * _POINTS_PER_MM / size.points

    def height(texts: Sequence[str], width: float, between: float = 0) -> float:
        return sum(len(wrap(text, int(width / _LETTER))) * _LINE + between for text in texts)

    width, room = in_em(_CARD_WIDTH_MM), in_em(_PAGE_HEIGHT_MM / (size.copies / 2))
    stacked = size.copies == 2  # a tall card has one half above the other
    column = (width if stacked else width / 2) - _BESIDE_SENTENCES
    heights = [_HEADING + height(half, column, _BETWEEN_SENTENCES) for half in halves]
    notes = _SMALL_PRINT * height(small_print, width / _SMALL_PRINT)
    return _TITLE + (sum(heights) if stacked else max(heights)) + notes <= room
