"""Decisions looked back on: at the payout, in the history and in the result."""

from fractions import Fraction

from companion.evening.skill import Report
from companion.game.rules import Rules
from companion.odds.answers import Advice, Hint, Mistake, Slip
from companion.odds.plays import Play
from companion.words import amounts
from companion.words.language import N_, _
from companion.words.table import hands

# Each is by play, and by whether it comes with an amount.
_CHOSE = {
    # Translators: %(hand)s is such as "10, 6 against 7", or only "10, 6".
    (Play.HIT, False): N_("Chose to take a card on %(hand)s."),
    (Play.STAND, False): N_("Stood on %(hand)s."),
    (Play.DOUBLE, False): N_("Doubled on %(hand)s."),
    (Play.DOUBLE, True): N_("Doubled for %(amount)s on %(hand)s."),
    (Play.SPLIT, False): N_("Split %(hand)s."),
    (Play.SURRENDER, False): N_("Surrendered %(hand)s."),
    (Play.BUY, True): N_("Bought a card for %(amount)s on %(hand)s."),
    (Play.INSURE, False): N_("Took insurance."),
}
_WAS_BEST = {
    (Play.HIT, False): N_("Best was to take a card."),
    (Play.STAND, False): N_("Best was to stand."),
    (Play.DOUBLE, False): N_("Best was to double."),
    (Play.DOUBLE, True): N_("Best was to double for %(amount)s."),
    (Play.SPLIT, False): N_("Best was to split."),
    (Play.SURRENDER, False): N_("Best was to surrender."),
    (Play.BUY, True): N_("Best was to buy a card for %(amount)s."),
    (Play.NO_INSURANCE, False): N_("Best was to turn it down."),
}
_MISTAKES = {
    # Translators: this and the next eleven say what a player does wrong most often.
    Mistake.STOOD_TOO_SOON: N_("Stands when it is better to take a card."),
    Mistake.DREW_TOO_FAR: N_("Draws when it is better to stand."),
    Mistake.MISSED_DOUBLE: N_("Misses good chances to double."),
    Mistake.MISSED_SPLIT: N_("Keeps pairs that are better split."),
    Mistake.MISSED_SURRENDER: N_("Plays on when it is better to surrender."),
    Mistake.MISSED_PURCHASE: N_("Misses good chances to buy a card."),
    Mistake.POOR_DOUBLE: N_("Doubles when it does not pay."),
    Mistake.POOR_SPLIT: N_("Splits pairs that are better kept."),
    Mistake.POOR_SURRENDER: N_("Surrenders hands that are worth playing."),
    Mistake.POOR_PURCHASE: N_("Buys cards when it does not pay."),
    Mistake.WRONG_AMOUNT: N_("Adds too much or too little to the stake."),
    Mistake.INSURED: N_("Takes insurance, which loses in the long run."),
}
# By whether the odds were for the person, whether they made a mistake that shows, and whether their luck was good.
_PARTS = {
    # Translators: each figure is a number of chips or points, such as 0.4.
    (False, False, False): N_("The odds cost %(edge)s and bad luck cost %(luck)s."),
    (False, False, True): N_("The odds cost %(edge)s and good luck brought %(luck)s."),
    (False, True, False): N_("The odds cost %(edge)s, mistakes cost %(mistakes)s and bad luck cost %(luck)s."),
    (False, True, True): N_("The odds cost %(edge)s, mistakes cost %(mistakes)s and good luck brought %(luck)s."),
    (True, False, False): N_("The odds brought %(edge)s and bad luck cost %(luck)s."),
    (True, False, True): N_("The odds brought %(edge)s and good luck brought %(luck)s."),
    (True, True, False): N_("The odds brought %(edge)s, mistakes cost %(mistakes)s and bad luck cost %(luck)s."),
    (True, True, True): N_("The odds brought %(edge)s, mistakes cost %(mistakes)s and good luck brought %(luck)s."),
}


def chose(hint: Hint, play: Play, amount: int | None) -> str:
    """What was done, and on which cards."""
    hand = ", ".join(map(hands.face, hint.cards))
    if hint.up_card:
        hand = _("%(cards)s against %(up_card)s", cards=hand, up_card=hands.face(hint.up_card))
    return _say(_CHOSE, play, amount, hand=hand)


def was_best(best: Advice) -> str:
    return _say(_WAS_BEST, best.play, best.amount)


def cost(slip: Slip, rules: Rules) -> str:
    """What a mistake costs on average. Empty where it is stars, which only go up."""
    if rules.for_stars:
        return ""
    figure = amounts.about(slip.cost)
    if slip.cost < 0.005:
        return _("Costs next to nothing.")
    if rules.for_chips:
        # Translators: %(cost)s always has two decimal places, such as 0.42.
        return _("Costs %(cost)s chips on average.", cost=figure)
    return _("Costs %(cost)s points on average.", cost=figure)


def mistake(kind: Mistake) -> str:
    return _(_MISTAKES[kind])


def luck(report: Report, rules: Rules) -> str:
    """What someone won or lost, and how much of it was the edge, their decisions and luck."""
    edge, decisions, chance = report.parts()
    figures = {"edge": edge, "mistakes": decisions, "luck": chance}
    # Translators: stands for a figure, as in "The odds cost next to nothing".
    written = {
        name: amounts.about(abs(figure), 1) if figure else _("next to nothing") for name, figure in figures.items()
    }
    parts = _(_PARTS[report.edge > 0, decisions < 0, chance >= 0], **written)
    return f"{_net(Fraction(round(10 * report.net), 10), rules)} {parts}"


def _net(net: Fraction, rules: Rules) -> str:
    if not net:
        return _("Came out even.")
    amount = (amounts.chips if rules.for_chips else amounts.points)(abs(net))
    return _("Won %(amount)s.", amount=amount) if net > 0 else _("Lost %(amount)s.", amount=amount)


def _say(messages: dict[tuple[Play, bool], str], play: Play, amount: int | None, **values: str) -> str:
    return _(messages[play, amount is not None], amount=amounts.written(amount or 0), **values)
