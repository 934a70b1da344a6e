"""Words that several sheets share, and which house rules are worth a mention."""

from collections.abc import Sequence
from dataclasses import replace

from companion.game.presets import PRESETS
from companion.game.rules import HOUSE_RULES, Rules
from companion.words import rules as words


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]


def plural(card: str) -> str:
    return "aces" if card == "A" else f"{card}s"


def table_name(rules: Rules) -> str:
    """The preset's title, even once its `auto` decks have been counted."""
    for key, preset in PRESETS.items():
        if preset in (rules, replace(rules, decks="auto")):
            return words.PRESETS[key].label
    return "Our table"


def rules_in_force(rules: Rules) -> list[str]:
    """The keys that mean something: with no splitting, say, it does not matter what a pair is."""
    return rules.keys_in_force()


def rules_in_brief(rules: Rules) -> str:
    """The rules that a chart is for. A forbidden move goes unnamed, so that nobody looks for it."""
    decks = rules.decks_for(people=2)
    phrases = {
        "decks": f"{decks} deck{'s' * (decks > 1)}" + " (up to four people)" * (rules.decks == "auto"),
        "dealer_hits_soft_17": f"dealer {'draws' if rules.dealer_hits_soft_17 else 'stands'} on soft 17",
        "peek": "dealer peeks" if rules.peek else "no peek",
        "blackjack_pays": f"blackjack pays {rules.blackjack_pays}",
        "blackjack_tie": "dealer wins tied blackjacks" * (rules.blackjack_tie == "dealer"),
        "ties": "equal totals push" if rules.ties == "push" else "dealer wins equal totals",
        "double_on": {"any": "double on any two cards", "none": ""}.get(
            rules.double_on, f"double on hard {rules.double_on.replace('-', '–')}"
        ),
        "double_after_split": "double after a split" if rules.double_after_split else "not after a split",
        "split_on": "pairs by rank" * (rules.split_on == "rank"),
        "max_hands": {1: "", 2: "split once"}.get(rules.max_hands, f"split to {rules.max_hands} hands"),
        "resplit_aces": "aces split again" * rules.resplit_aces,
        "hit_split_aces": "split aces play on" if rules.hit_split_aces else "one card to a split ace",
        "surrender": "surrender" * rules.surrender,
        "five_card_win": "five cards win" * rules.five_card_win,
        "scoring": "" if rules.for_chips else "played for points",
    }
    keys = (key for key in rules_in_force(rules) if HOUSE_RULES[key].affects_odds)
    return "\N{NO-BREAK SPACE}· ".join(
        filter(None, (phrases.get(key, words.sentence(key, getattr(rules, key))) for key in keys))
    )
