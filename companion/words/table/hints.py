"""A hint in everyday words: the move, one reason, and each move's worth."""

from typing import NamedTuple

from companion.game.cards import Card, total_of
from companion.game.rules import Rules
from companion.odds.answers import Advice, Hint
from companion.odds.plays import Play
from companion.odds.teaching.reasons import Why
from companion.words import amounts
from companion.words.language import N_, _, ngettext, pgettext

# Each is by play, and by whether it comes with an amount.
_MOVES = {
    # Translators: these are a hint's advice, spoken to one player, who may be a child.
    (Play.HIT, False): N_("Take a card."),
    (Play.STAND, False): N_("Stand."),
    (Play.DOUBLE, False): N_("Double."),
    (Play.DOUBLE, True): N_("Double for %(amount)s."),
    (Play.SPLIT, False): N_("Split."),
    (Play.SURRENDER, False): N_("Surrender."),
    (Play.BUY, True): N_("Buy a card for %(amount)s."),
    (Play.INSURE, False): N_("Take insurance."),
    (Play.NO_INSURANCE, False): N_("Turn down insurance."),
}
_NEARLY_AS_GOOD = {
    Play.HIT: N_("It is close: you could also take a card."),
    Play.STAND: N_("It is close: you could also stand."),
    Play.DOUBLE: N_("It is close: you could also double."),
    Play.SPLIT: N_("It is close: you could also split."),
    Play.SURRENDER: N_("It is close: you could also surrender."),
    Play.BUY: N_("It is close: you could also buy a card."),
}
_REASONS = {
    # Translators: in a hint's reasons, %(first)s and %(second)s are such as "4 times in 10", and %(up_card)s and
    # %(card)s such as "a 6".
    Why.STRONG_HAND: N_("Your %(total)s already wins about %(first)s."),
    Why.DEALER_MAY_BUST: N_(
        "With %(up_card)s up the dealer goes over about %(first)s, and a card would bust you %(second)s."
    ),
    Why.CARD_IS_RISKY: N_("A card would bust you about %(first)s."),
    Why.STANDING_LOSES_LESS: N_("If you stand you lose about %(first)s. With a card you lose %(second)s."),
    Why.MAY_NOT_STAND: N_("Nobody may stand below %(least)s."),
    Why.FIFTH_CARD: N_("A fifth card fits about %(first)s, and five cards beat any total."),
    Why.FIFTH_CARD_IS_SAFE: N_("No card can bust you, and five cards beat any total."),
    Why.CANNOT_BUST: N_("You have only %(total)s, so no card can bust you."),
    Why.ACE_PROTECTS: N_("Your ace can also count as 1, so no card can bust you."),
    Why.CARD_IS_FAIRLY_SAFE: N_(
        "If you stand on %(total)s you lose about %(first)s, and a card busts you only %(second)s."
    ),
    Why.TOO_WEAK_TO_STAND: N_("If you stand on %(total)s you lose about %(first)s. With a card you lose less often."),
    Why.CARD_WINS_MORE: N_("With a card you win about %(first)s. If you stand, you win only %(second)s."),
    Why.CARD_LOSES_LESS: N_("With a card you lose about %(first)s. If you stand, you lose %(second)s."),
    Why.TOO_WEAK_TO_RAISE: N_("You lose this hand about %(first)s and win it only %(second)s, so risk no more on it."),
    Why.ONE_CARD_IS_TOO_FEW: N_("A double gets only one card, and about %(first)s you will want another."),
    Why.WORTH_RAISING: N_("You will win about %(first)s and lose only %(second)s, so it pays to risk more."),
    Why.FIVE_CARDS_PAY: N_("You reach five cards about %(first)s, and they pay extra."),
    Why.KEEPS_BUYING_OPEN: N_("If the card is good you can buy another. After a free card you cannot."),
    Why.TWO_ACES: N_("Each ace starts a hand at 11, and the next card makes it 21 about %(first)s."),
    Why.TWO_AGAINST_A_WEAK_CARD: N_(
        "With %(up_card)s up the dealer goes over about %(first)s, so it pays to have two hands."
    ),
    Why.BAD_TOGETHER: N_("Together your cards make %(total)s, which loses about %(first)s. Apart they do better."),
    Why.BETTER_APART: N_("Two hands that each start with %(card)s do better than one hand of %(total)s."),
    Why.BETTER_TOGETHER: N_("One hand of %(total)s does better than two that each start with %(card)s."),
    Why.TWO_LOSING_HANDS: N_("Splitting would only turn one weak hand into two."),
    Why.HOPELESS: N_("If you play on you lose about %(first)s, so save half your stake."),
    Why.WORTH_PLAYING: N_("Giving up always costs half your stake. Playing on does better than that."),
    Why.BLACKJACK_IS_TOO_RARE: N_(
        "The dealer has blackjack only about %(first)s. Insurance would need more than 33 to pay off."
    ),
}


class Bar(NamedTuple):
    """One move's worth. `length` is in hundredths of the room, and a longer bar is a better move."""

    move: str
    worth: str
    length: int


def move(advice: Advice) -> str:
    return _(_MOVES[advice.play, advice.amount is not None], amount=amounts.written(advice.amount or 0))


def reason(hint: Hint, rules: Rules) -> str:
    if hint.reason.why is Why.WORTH_MORE:
        return _lead(hint.reason.lead, rules)
    # In tenths, the chance of a blackjack would look like the 1 in 3 that it is compared with.
    finely = hint.reason.why is Why.BLACKJACK_IS_TOO_RARE
    often = _how_often([share for _name, share in hint.reason.chances], finely)
    return _(
        _REASONS[hint.reason.why],
        **dict(zip(("first", "second"), often, strict=False)),
        total=total_of(hint.cards).points,
        least=rules.min_stand,
        card=_a_card(hint.cards[0]) if hint.cards else "",
        up_card=_a_card(hint.up_card) if hint.up_card else "",
    )


def closeness(hint: Hint) -> str:
    """Names a move that is nearly as good. Empty if there is none."""
    return _(_NEARLY_AS_GOOD[hint.nearly_as_good.play]) if hint.nearly_as_good else ""


def said(hint: Hint, rules: Rules) -> str:
    """The whole hint as plain text."""
    return " ".join(filter(None, (move(hint.best), reason(hint, rules), closeness(hint))))


def none_to_give() -> str:
    return _("A hint needs a player’s cards, and a decision to make.")


def bars(hint: Hint) -> list[Bar]:
    """A bar for each open move, best first. The bars start from the loss of the whole stake, or from below it."""
    floor, ceiling = min(-1, hint.options[-1].value - 0.1), max(hint.best.value, 0)
    hundreds = [100 * option.value for option in hint.options]
    places = 0 if len(set(map(round, hundreds))) == len(hundreds) else 1
    return [
        Bar(move(option).rstrip("."), _worth(net, places), round(100 * (option.value - floor) / (ceiling - floor)))
        for option, net in zip(hint.options, hundreds, strict=True)
    ]


def bars_caption(rules: Rules) -> str:
    if rules.for_chips:
        caption = _("Chips won or lost in 100 hands like this, at 1 chip a hand. Longer is better.")
    else:
        caption = _("Points won or lost in 100 hands like this. Longer is better.")
    assumption = _("The figures are for a dealer who draws to 17.")
    return f"{caption} {assumption}" if rules.dealer_is_free else caption


def _worth(net: float, places: int) -> str:
    if not round(net, places):
        return pgettext("a move’s worth", "even")
    count = amounts.about(abs(net), places)
    if net > 0:
        return pgettext("a move’s worth", "wins %(count)s", count=count)
    return pgettext("a move’s worth", "loses %(count)s", count=count)


def _lead(lead: float, rules: Rules) -> str:
    count = round(100 * lead)
    if not count:
        return _("In the long run it does a tiny bit better.")
    if rules.for_chips:
        return ngettext(
            "For every 100 chips staked, it does about %(count)s chip better.",
            "For every 100 chips staked, it does about %(count)s chips better.",
            count,
            count=count,
        )
    return ngettext(
        "In 100 hands like this, it does about %(count)s point better.",
        "In 100 hands like this, it does about %(count)s points better.",
        count,
        count=count,
    )


def _how_often(shares: list[float], finely: bool) -> list[str]:
    """Chances in tenths. In hundredths if tenths would say never or always, or make two of them look alike."""
    tenths = {round(10 * share) for share in shares}
    out_of = 100 if finely or tenths & {0, 10} or len(tenths) < len(shares) else 10
    counts = [round(out_of * share) for share in shares]
    return [ngettext("%(count)s time in %(all)s", "%(count)s times in %(all)s", n, count=n, all=out_of) for n in counts]


def _a_card(card: Card) -> str:
    if card is Card.ACE:
        return _("an ace")
    return _("an 8") if card is Card.EIGHT else _("a %(number)s", number=card.points)
