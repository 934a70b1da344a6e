"""The ready-made sets of rules, and rules read from keys and values."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from companion.game.refusal import Fault, Refused
from companion.game.rule_types import spelled
from companion.game.rules import HOUSE_RULES, Rules

PRESETS = {
    "family": Rules(),
    "simple": Rules(peek=False, blackjack_tie="dealer", double_on="none", split_on="rank", max_hands=2),
    "kitchen": Rules(double_on="none", max_hands=1, scoring="points", stars=10),
    "casino": Rules(decks=6, shuffle="when_low", dealer_hits_soft_17=True, surrender=True, insurance=True),
    "money": Rules(bank="dealer", buy_in=Decimal(10)),
    "pontoon": Rules(
        up_card=False,
        dealer_draws="freely",
        min_stand=15,
        five_card_win=True,
        blackjack_pays="2:1",
        five_card_pays="2:1",
        blackjack_tie="dealer",
        ties="dealer",
        double_on="none",
        buying=True,
        split_on="rank",
        resplit_aces=True,
        hit_split_aces=True,
        split_blackjack=True,
        draw_on_soft_21=True,
        dealer_five_cards=True,
        dealer_collects_double=True,
        bank="dealer",
        rotate_every=0,
        rotate_on_blackjack=True,
        words="pontoon",
    ),
}


def parse_rules(given: Mapping[str, object], base: Rules | None = None) -> Rules:
    """Rules from JSON, flags, a query or a form: `base` or a `preset`, then the keys that differ."""
    settings = {spelled(key): value for key, value in given.items()}
    preset = spelled(settings.pop("preset", "family"))
    if preset not in PRESETS:
        raise Refused(Fault.NO_SUCH_PRESET, "preset", given=preset, known=", ".join(PRESETS))
    changes: dict[str, Any] = {}
    for key, value in settings.items():
        if key not in HOUSE_RULES:
            for guess in get_close_matches(key[:40], HOUSE_RULES, n=1):
                raise Refused(Fault.MISSPELT_RULE, given=key, guess=guess)
            raise Refused(Fault.NO_SUCH_RULE, given=key)
        changes[key] = HOUSE_RULES[key].parse(key, value)
    return replace(base or PRESETS[preset], **changes)


def spell_rules(rules: Rules) -> dict[str, str]:
    """Every rule as text that `parse_rules` reads back."""
    return {key: spelled(getattr(rules, key)) for key in HOUSE_RULES}
