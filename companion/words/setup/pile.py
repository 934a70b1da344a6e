"""Whether the starting chips are enough for a dealer who pays from them."""

from companion.evening.chips import starting_pile
from companion.game.rules import Rules
from companion.words import amounts, language
from companion.words.language import _, ngettext


def verdict(rules: Rules, people: int) -> str:
    players, chips = max(1, people - 1), amounts.written(rules.starting_chips)
    with language.terms(rules.words):
        if not rules.dealer_banks:
            return _("The dealer pays from a house pile, and everyone shares what it wins or loses.")
        if starting_pile.is_short(rules, people):
            return ngettext(
                "The dealer pays from their own chips, and %(chips)s can soon run out against %(count)s player.",
                "The dealer pays from their own chips, and %(chips)s can soon run out against %(count)s players.",
                players,
                chips=chips,
                count=players,
            )
        return ngettext(
            "The dealer pays from their own chips, and %(chips)s will do against %(count)s player.",
            "The dealer pays from their own chips, and %(chips)s will do against %(count)s players.",
            players,
            chips=chips,
            count=players,
        )


def offer(rules: Rules, people: int) -> str:
    """The label of the button that takes the suggested pile. Empty if the pile is enough."""
    if not starting_pile.is_short(rules, people):
        return ""
    return _("Make it %(chips)s each", chips=amounts.written(starting_pile.suggested(rules, people)))
