"""The ready-made sets of rules, and rules read from keys and values."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from companion.game.house_rule import spelled
from companion.game.refusal import Reason, Refused, quoted
from companion.game.rules import HOUSE_RULES, Rules


class Preset(NamedTuple):
    title: str
    summary: str
    rules: Rules


PRESETS = {
    "family": Preset("Family", "The usual home game, with doubling and splitting.", Rules()),
    "simple": Preset(
        "Simple",
        "No peeking, no doubling, and one split at most.",
        Rules(peek=False, blackjack_tie="dealer", double_on="none", split_on="rank", max_hands=2),
    ),
    "kitchen": Preset(
        "Kitchen table 21",
        "For children: take a card or stand, and play for points.",
        Rules(double_on="none", max_hands=1, scoring="points"),
    ),
    "casino": Preset(
        "Casino",
        "Six decks, insurance and surrender. The dealer draws on soft 17.",
        Rules(decks=6, shuffle="when_low", dealer_hits_soft_17=True, surrender=True, insurance=True),
    ),
}


def parse_rules(given: Mapping[str, object], base: Rules | None = None) -> Rules:
    """Rules from JSON, flags, a query or a form: `base` or a `preset`, then the keys that differ."""
    settings = {spelled(key): value for key, value in given.items()}
    preset = spelled(settings.pop("preset", "family"))
    if preset not in PRESETS:
        message = f"There is no preset {quoted(preset)}: choose {', '.join(PRESETS)}."
        raise Refused(Reason.BAD_INPUT, message, "preset")
    changes: dict[str, Any] = {}
    for key, value in settings.items():
        if key not in HOUSE_RULES:
            guesses = get_close_matches(key[:40], HOUSE_RULES, n=1)
            advice = f" Did you mean {guesses[0]}?" if guesses else ""
            raise Refused(Reason.BAD_INPUT, f"There is no house rule {quoted(key)}.{advice}")
        changes[key] = HOUSE_RULES[key].parse(key, value)
    return replace(base or PRESETS[preset].rules, **changes)


def spell_rules(rules: Rules) -> dict[str, str]:
    """The reverse of `parse_rules`, with every key."""
    return {key: spelled(getattr(rules, key)) for key in HOUSE_RULES}
