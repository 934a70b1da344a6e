"""The rules sheet: how this table plays, in the order of play. A rule that is off goes unmentioned."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.game import ranking
from companion.game.rule_types import Section
from companion.game.rules import Rules
from companion.words.language import _, pgettext
from companion.words.setup.rules import section, sentence
from companion.words.table.bonuses import BONUS_TEXTS

_LETTERS_IN_A_LINE, _HEADING_LINES, _CARDS_LINES = 56, 1.7, 4


class Item(NamedTuple):
    sentences: list[str]
    term: str = ""


class Part(NamedTuple):
    heading: str
    items: list[Item]
    shows_cards: bool = False


def house_rules(rules: Rules) -> list[Part]:
    parts = (
        Part(_("The deal"), list(_deal(rules))),
        Part(_("What the cards count"), list(_counting()), shows_cards=True),
        Part(section(Section.PLAYERS), list(_choices(rules))),
        Part(section(Section.DEALER), list(_duties(rules))),
        Part(section(Section.WINNING), list(_winning(rules))),
        Part(section(Section.CHIPS), list(_chips(rules)) if rules.for_chips else []),
        Part(section(Section.EVENING), list(_evening(rules))),
        Part(_("After a misdeal"), list(_misdeal(rules))),
    )
    return [part._replace(items=items) for part in parts if (items := [i for i in part.items if i.sentences])]


def in_two_columns(parts: list[Part]) -> tuple[list[Part], list[Part]]:
    """Divides whole parts between two columns, as evenly as it can. WebKit prints CSS columns as one."""

    def lines(column: list[Part]) -> float:
        items = (item for part in column for item in part.items)
        headings = sum(_HEADING_LINES + _CARDS_LINES * part.shows_cards for part in column)
        return headings + sum(len(" ".join(item.sentences)) / _LETTERS_IN_A_LINE + 0.7 for item in items)

    return min(((parts[:cut], parts[cut:]) for cut in range(len(parts))), key=lambda both: max(map(lines, both)))


def _item(*sentences: str, term: str = "") -> Item:
    return Item(list(filter(None, sentences)), term)


def _told(rules: Rules, *keys: str) -> list[str]:
    """The sentence of each rule that applies, whichever way it is set."""
    in_force = rules.keys_in_force()
    return [sentence(key, getattr(rules, key), rules.currency) for key in keys if key in in_force]


def _if_on(rules: Rules, *keys: str) -> list[str]:
    return _told(rules, *(key for key in keys if getattr(rules, key) != getattr(Rules(), key)))


def _deal(rules: Rules) -> Iterator[Item]:
    yield _item(*_told(rules, "decks", "shuffle"))
    stakes = _("Each player puts up a stake.") if rules.for_chips else ""
    yield _item(_("The person on the dealer’s right cuts."), stakes, *_if_on(rules, "spots"))
    if rules.words == "pontoon":
        dealing = _("Going left, deal everyone a card, the dealer last, then a second. Players keep theirs face down.")
    else:
        dealing = _("Going left, deal everyone a card, the dealer last, then a second. Players’ cards lie face up.")
    yield _item(dealing, *_told(rules, "up_card"))


def _counting() -> Iterator[Item]:
    yield _item(_("An ace counts 11 unless that passes 21. While it counts 11, the hand is soft."))
    yield _item(_("Blackjack is an ace and a ten-value card as the two dealt cards. It beats every other hand."))


def _choices(rules: Rules) -> Iterator[Item]:
    yield _item(_("From the dealer’s left, each player finishes before the next begins."))
    how = _("Get another card, as often as you like.")
    yield _item(how, *_told(rules, "draw_on_soft_21"), term=pgettext("move", "Hit"))
    yield _item(_("Take no more cards."), *_if_on(rules, "min_stand"), term=pgettext("move", "Stand"))
    if rules.may_buy:
        fifth = _("Four cards that count 11 or less cannot buy the fifth.") if rules.five_card_win else ""
        no_double = _("A hand that buys cannot double.") if rules.double_on != "none" else ""
        yield _item(*_told(rules, "buying"), fifth, no_double, term=pgettext("move", "Buy"))
    if rules.double_on != "none":
        if rules.for_chips:
            how = _("Double your stake and get exactly one more card.")
        elif rules.for_stars:
            how = _("Play the hand for two stars, and get exactly one more card.")
        else:
            how = _("Play the hand for twice the points, and get exactly one more card.")
        limits = *_told(rules, "double_on", "double_after_split"), *_if_on(rules, "double_for_less")
        yield _item(how, *limits, term=pgettext("move", "Double"))
    if rules.max_hands > 1:
        each = _("Each hand has your first stake.") if rules.for_chips else ""
        limits = tuple(_told(rules, "split_on", "hit_split_aces", "resplit_aces", "split_blackjack"))
        yield _item(*_told(rules, "max_hands"), each, *limits, term=pgettext("move", "Split"))
    if rules.may_surrender:
        how = (
            _told(rules, "surrender")[0]
            if rules.max_hands > 1
            else _("As your first decision, give up half your stake.")
        )
        yield _item(how, term=pgettext("move", "Surrender"))
    yield _item(*_if_on(rules, "insurance"), term=pgettext("move", "Insure"))


def _duties(rules: Rules) -> Iterator[Item]:
    raises = rules.for_chips and (rules.may_buy or rules.double_on != "none" or rules.max_hands > 1)
    yield _item(*_told(rules, "peek"), _("It takes all that is staked by then.") if raises and not rules.peek else "")
    turn = _("When everyone has played, the dealer shows both cards.")
    yield _item(turn, *_told(rules, "dealer_hits_soft_17"), *_if_on(rules, "dealer_draws"))


def _winning(rules: Rules) -> Iterator[Item]:
    yield _item(_("Go over 21 and you lose, whatever the dealer does later."))
    yield _item(
        _("Otherwise you win if you are higher than the dealer, or the dealer goes over."), *_told(rules, "ties")
    )
    yield _item(*_told(rules, "blackjack_pays", "blackjack_tie"))
    yield _item(*_if_on(rules, "five_card_win"), *_told(rules, "five_card_pays"))
    for bonus in ranking.bonuses(rules):
        texts = BONUS_TEXTS[bonus.kind]
        yield _item(_(texts.rule if rules.for_chips else texts.rule_for_points, value=bonus.odds(rules)))
    yield _item(*_if_on(rules, "dealer_five_cards"))
    if collects := _if_on(rules, "dealer_collects_double"):
        yield _item(*collects, _("So do the dealer’s five cards.") if rules.dealer_five_cards else "")


def _chips(rules: Rules) -> Iterator[Item]:
    yield _item(*_told(rules, "starting_chips", "min_stake", "max_stake"))
    yield _item(*_told(rules, "bank"))
    yield _item(*_told(rules, "odd_chips") if _makes_odd_chips(rules) else ())
    if rules.for_money:
        shared = "" if rules.dealer_banks else _("All who played share the house pile’s gain or loss equally.")
        yield _item(*_told(rules, "buy_in"), _("More chips are bought, and all cashed in, at that price."), shared)


def _makes_odd_chips(rules: Rules) -> bool:
    return rules.may_insure or any(row.net.denominator > 1 for row in ranking.rows(rules))


def _evening(rules: Rules) -> Iterator[Item]:
    if rules.rotate_every:
        yield _item(*_told(rules, "rotate_every"))
    elif not rules.rotate_on_blackjack:
        yield _item(_("One person deals all evening."))
    if rules.rotate_on_blackjack:
        after_split = rules.split_blackjack and rules.max_hands > 1
        yield _item(*_told(rules, "rotate_on_blackjack"), _("One made after a split does not.") if after_split else "")
    if rules.for_stars:
        yield _item(_("A hand that wins earns a star, and a blackjack two. Nobody ever loses a star."))
        yield _item(_("The dealer earns a star when more hands lose than win."))
        yield _item(*_told(rules, "stars"), *_if_on(rules, "rounds"), _("The most stars wins, and equals share."))
    else:
        yield _item(*_if_on(rules, "rounds"), *_told(rules, "scoring"))


def _misdeal(rules: Rules) -> Iterator[Item]:
    yield _item(_("If a card goes astray or is shown too soon, shuffle and deal again. That round does not count."))
    if not rules.dealer_is_free:
        yield _item(_("A card drawn after the dealer had to stand is set aside."))
    if rules.peek and rules.for_chips:
        yield _item(_("If the peek missed a blackjack, only the opening stakes count."))
    elif rules.peek:
        yield _item(_("If the peek missed a blackjack, only the dealt hands count."))
