"""Cards and hands."""

from companion.game import ranking
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import Declared
from companion.game.ranking import Kind
from companion.game.rules import Rules
from companion.words.language import N_, _, pgettext
from companion.words.table.bonuses import BONUS_TEXTS

_DECLARED = {
    Declared.BLACKJACK: N_("blackjack"),
    Declared.BUST: N_("bust"),
    **{bonus.declared: BONUS_TEXTS[bonus.kind].name for bonus in ranking.BONUSES},
    Declared.NOT_BLACKJACK: N_("no blackjack"),
    Declared.WON: N_("won"),
    Declared.PUSHED: N_("pushed"),
    Declared.LOST: N_("lost"),
}
_PLURALS = (
    *(N_("aces"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens")),
    *(N_("eights"), N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings")),
)


def face(card: str) -> str:
    """A card's letter or number, as printed in the corner of this language's cards."""
    match card:
        case Card.ACE:
            return pgettext("letter on the ace", "A")
        case Card.JACK:
            return pgettext("letter on the jack", "J")
        case Card.QUEEN:
            return pgettext("letter on the queen", "Q")
        case Card.KING:
            return pgettext("letter on the king", "K")
    return str(card)


def plural(card: Card) -> str:
    return _(_PLURALS[list(Card).index(card)])


def declared(rules: Rules, said: Declared) -> str:
    if said is Declared.FIVE_CARDS:
        return five_cards(rules)
    if said is Declared.SIXTEEN and not rules.dealer_is_free:
        return _("16 or less")
    return _(_DECLARED[said]) if said in _DECLARED else str(said.points)


def five_cards(rules: Rules) -> str:
    return _("five-card trick") if rules.words == "pontoon" else _("five cards")


def total(rules: Rules, hand: Hand) -> str:
    """A hand's total in words, such as 18, soft 16 or blackjack."""
    if hand.declared:
        return declared(rules, hand.declared)
    if ranking.kind_of(rules, hand) is Kind.BLACKJACK:
        return _(_DECLARED[Declared.BLACKJACK])
    points, soft = hand.total
    return _("soft %(total)s", total=points) if soft and not rules.ends_hand(points, soft) else str(points)


def points(rules: Rules, hand: Hand) -> str:
    """A hand's total as it is compared at the end, when soft no longer matters."""
    return declared(rules, hand.declared) if hand.declared else str(hand.total.points)
