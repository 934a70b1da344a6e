"""House rules, their sections and the presets, in words."""

from decimal import Decimal

from companion.game.rule_types import RuleValue, Section, Takes, spelled
from companion.game.rules import HOUSE_RULES
from companion.words import amounts, language
from companion.words.language import N_, _
from companion.words.people import quoted
from companion.words.setup.rule_texts import WORDS, Option

SECTIONS = {
    Section.CARDS: N_("The cards"),
    Section.PLAYERS: N_("The players’ choices"),
    Section.DEALER: N_("The dealer’s duties"),
    Section.WINNING: N_("Who wins a hand"),
    Section.CHIPS: N_("Chips and stakes"),
    Section.EVENING: N_("The evening"),
}
PRESETS = {
    "family": Option(N_("Family"), N_("The usual home game, with doubling and splitting.")),
    "simple": Option(N_("Simple"), N_("No peeking, no doubling, and one split at most.")),
    "kitchen": Option(N_("Kitchen table 21"), N_("For children: take a card or stand, and race to ten stars.")),
    "casino": Option(N_("Casino"), N_("Six decks, insurance and surrender. The dealer draws on soft 17.")),
    "money": Option(N_("For money"), N_("The chips have a price, and we work out who pays whom.")),
    "pontoon": Option(N_("Pontoon"), N_("Cards face down, buying, five-card tricks, and a banker who chooses.")),
}


def label(key: str) -> str:
    return _(WORDS[key].label)


def option_label(key: str, value: RuleValue) -> str:
    option = WORDS[key].options.get(value)
    return _own_terms(key, option.label) if option else _written(value)


def sentence(key: str, value: RuleValue, currency: str = "") -> str:
    """A rule and its value as a sentence. The one for `buy_in` needs the currency."""
    option = WORDS[key].options.get(value)
    if currency and isinstance(value, Decimal) and not option:
        from companion.words.money.currency import amount  # at the top, it would slow `companion chart` down

        return _(WORDS[key].sentence, value=amount(value, currency))
    return _own_terms(key, option.sentence) if option else _(WORDS[key].sentence, value=_written(value))


def setting(key: str, value: RuleValue) -> str:
    # Translators: A house rule and what it is set to, such as "Decks: 2".
    return _("%(rule)s: %(value)s", rule=label(key), value=_written(value) if hint(key) else option_label(key, value))


def hint(key: str) -> str:
    """What 0 means in a field that takes a number."""
    return option_label(key, 0) if not HOUSE_RULES[key].options and 0 in WORDS[key].options else ""


def section(section: Section) -> str:
    return _(SECTIONS[section])


def game(preset: str) -> Option:
    """A preset's name and description, which Pontoon's terms never change."""
    with language.terms("blackjack"):
        return Option(*map(_, PRESETS[preset]))


def not_allowed(key: str, given: str) -> str:
    return _("Give %(allowed)s, not %(given)s.", allowed=allowed(key), given=quoted(given))


def allowed(key: str) -> str:
    rule = HOUSE_RULES[key]
    limits = {"lowest": amounts.written(rule.lowest), "highest": amounts.written(rule.highest)}
    match rule.takes:
        case Takes.OPTION:
            return _("one of %(values)s", values=", ".join(map(spelled, rule.options)))
        case Takes.WHOLE_NUMBER:
            return _("a whole number from %(lowest)s to %(highest)s", **limits)
        case Takes.MONEY:
            return _("an amount from %(lowest)s to %(highest)s", **limits)
        case Takes.CURRENCY:
            return _("a currency’s three letters, such as EUR")


def _own_terms(key: str, message: str) -> str:
    """Translates a message. The rule that chooses the terms names both sets, so none is swapped in it."""
    if key != "words":
        return _(message)
    with language.terms("blackjack"):
        return _(message)


def _written(value: RuleValue) -> str:
    return amounts.number(value) if isinstance(value, int | Decimal) else value
