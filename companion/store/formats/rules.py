"""House rules as stored. They come in editions, so that evenings from before a rule was added still open."""

from decimal import Decimal
from functools import lru_cache
from typing import Any

import msgspec

from companion.game.refusal import Refused
from companion.game.rules import HOUSE_RULES, Rules
from companion.store.formats.shapes import Damaged, Flaw, Shape, check_keys, wrong

_FIRST_EDITION = """
    decks shuffle dealer_hits_soft_17 peek blackjack_pays blackjack_tie ties double_on double_after_split split_on
    max_hands resplit_aces hit_split_aces surrender insurance five_card_win scoring starting_chips min_stake max_stake
    odd_chips bank rotate_every rotate_on_blackjack rounds
"""
# The keys that each later edition added, with the value that all evenings before it were played by.
# A release that adds house rules appends one entry. Those that have been released never change.
LATER_EDITIONS: list[dict[str, object]] = [
    {
        "up_card": True,
        "dealer_draws": "to_17",
        "double_for_less": False,
        "buying": False,
        "min_stand": 0,
        "draw_on_soft_21": False,
        "spots": 1,
        "split_blackjack": False,
        "five_card_pays": "1:1",
        "three_sevens": "none",
        "dealer_five_cards": False,
        "dealer_collects_double": False,
        "buy_in": "0",
        "currency": "USD",
        "words": "blackjack",
    },
    {"stars": 0},
]
KEYS = (*_FIRST_EDITION.split(), *(key for added in LATER_EDITIONS for key in added))


def _write(rules: Rules) -> dict[str, object]:
    values = {key: getattr(rules, key) for key in KEYS}
    return values | {key: f"{value:f}" for key, value in values.items() if type(value) is Decimal}


@lru_cache(maxsize=256)
def _read(text: bytes, oldest_edition: int) -> Rules:
    data = msgspec.json.decode(text)
    if type(data) is not dict:
        raise wrong(data)
    for added in reversed(LATER_EDITIONS[oldest_edition - 1 :]):
        if not added.keys().isdisjoint(data):
            break
        data |= added
    check_keys(data, dict.fromkeys(KEYS))
    try:
        values: dict[str, Any] = {key: HOUSE_RULES[key].parse(key, value) for key, value in data.items()}
        return Rules(**values)
    except Refused as refusal:
        key = refusal.field or ""
        raise Damaged(Flaw.WRONG_VALUE, data.get(key), key) from refusal


def since_edition(oldest: int) -> Shape[Rules]:
    return Shape(_write, lambda data: _read(msgspec.json.encode(data), oldest))


RULES = since_edition(2)
