"""The rules sheet: what holds at every table, with each house rule's own sentence under its heading."""

from typing import NamedTuple

from companion.game.house_rule import Section
from companion.game.rules import HOUSE_RULES, Rules
from companion.words import rules as words
from companion.words.sheets.wording import rules_in_force

CARD_VALUES = "What the cards count"
# The rules that are told together under one move. Any other rule gets a line of its own in its section.
_MOVES = {
    "Double": ("double_on", "double_after_split"),
    "Split": ("max_hands", "split_on", "hit_split_aces", "resplit_aces"),
    "Surrender": ("surrender",),
    "Insure": ("insurance",),
}


class Item(NamedTuple):
    text: str
    term: str = ""


def house_rules(rules: Rules) -> dict[str, list[Item]]:
    """Each heading, in the order of play, with its items."""
    sentences = {key: words.sentence(key, getattr(rules, key)) for key in rules_in_force(rules)}
    choices = _choices(rules, sentences)
    told = {key for keys in _MOVES.values() for key in keys}
    own: dict[Section, list[Item]] = {section: [] for section in Section}
    for key, sentence in sentences.items():
        if key not in told:
            own[HOUSE_RULES[key].section].append(Item(sentence))

    kit = "chips or counters" if rules.for_chips else "a way to keep score"
    parts = {
        "What you need": [Item(f"Two to ten people, cards without jokers, and {kit}."), *own[Section.CARDS]],
        "The cut and the deal": _deal(rules),
        CARD_VALUES: [
            Item("An ace counts 11 unless that passes 21. While it counts 11, the hand is soft."),
            Item("is an ace and a ten-value card as the two dealt cards. It beats every other 21.", "Blackjack"),
        ],
        Section.PLAYERS: [*choices, *own[Section.PLAYERS]],
        Section.DEALER: [
            Item("When everyone has played, turn the hole card. The dealer has no choices."),
            *own[Section.DEALER],
        ],
        Section.WINNING: [
            Item("Go over 21 and you lose, whatever the dealer does later."),
            Item("Otherwise you win if you are higher than the dealer, or the dealer goes over."),
            *own[Section.WINNING],
        ],
        Section.CHIPS: own[Section.CHIPS],
        Section.EVENING: own[Section.EVENING],
        "After a misdeal": _misdeal(rules),
    }
    return {heading: items for heading, items in parts.items() if items}


def _deal(rules: Rules) -> list[Item]:
    stakes = " Each player puts up a stake." * rules.for_chips
    return [
        Item(f"The person on the dealer’s right cuts.{stakes}"),
        Item(
            "Going left, deal one card face up to each player and one to the dealer. "
            "Go round again; the dealer’s second card, the hole card, is face down."
        ),
    ]


def _choices(rules: Rules, sentences: dict[str, str]) -> list[Item]:
    """A move that is allowed is explained; those that are not share one line."""
    twice = "Double your stake" if rules.for_chips else "Play the hand for twice the points"
    each = ", each with your first stake" * rules.for_chips
    allowed = {
        "Double": f"{twice} and take exactly one card." if rules.double_on != "none" else None,
        "Split": f"Make a pair into two hands{each}; 21 there is not blackjack." if rules.max_hands > 1 else None,
        "Surrender": "" if rules.may_surrender else None,
        "Insure": "" if rules.may_insure else None,
    }
    items = [
        Item("From the dealer’s left, each player finishes before the next begins."),
        Item("Take a card, as often as you like. A hand ends by itself at 21 or over.", "Hit."),
        Item("Take no more cards.", "Stand."),
    ]
    forbidden: list[str] = []
    for move, keys in _MOVES.items():
        said = [sentences[key] for key in keys if key in sentences]
        if (how := allowed[move]) is None:
            forbidden += said
        else:
            items.append(Item(" ".join([how, *said]).strip(), f"{move}."))
    return [*items, Item(" ".join(forbidden))] if forbidden else items


def _misdeal(rules: Rules) -> list[Item]:
    stakes = "give the stakes back, " * rules.for_chips
    items = [
        Item(f"If a card goes astray or is shown too soon, {stakes}shuffle and deal again. That round does not count."),
        Item("A card drawn after the dealer had to stand is set aside."),
    ]
    if rules.peek:
        counts = "only the opening stakes count" if rules.for_chips else "only the dealt hands count"
        items.append(Item(f"If the peek missed a blackjack, {counts}."))
    return items
