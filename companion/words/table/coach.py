"""The hint at the table, the chart's plays, and slips looked back on."""

from companion.game.round import Phase, Round
from companion.odds import questions
from companion.odds.answers import Advice, Mistake, Slip
from companion.odds.plays import Play
from companion.words import amounts
from companion.words.language import N_, _
from companion.words.people import Names, whose
from companion.words.table import hands

# Each is by play, and by whether it comes with an amount.
_BEST = {
    (Play.HIT, False): N_("Best for %(name)s: take a card."),
    (Play.STAND, False): N_("Best for %(name)s: stand."),
    (Play.DOUBLE, False): N_("Best for %(name)s: double."),
    (Play.DOUBLE, True): N_("Best for %(name)s: double for %(amount)s."),
    (Play.SPLIT, False): N_("Best for %(name)s: split."),
    (Play.SURRENDER, False): N_("Best for %(name)s: surrender."),
    (Play.BUY, True): N_("Best for %(name)s: buy a card for %(amount)s."),
}
_INSTEAD = {
    # Translators: %(rate)s is such as "3 chips in every 100 staked".
    (Play.HIT, False): N_("To take a card instead costs %(rate)s."),
    (Play.STAND, False): N_("To stand instead costs %(rate)s."),
    (Play.DOUBLE, False): N_("To double instead costs %(rate)s."),
    (Play.DOUBLE, True): N_("To double for %(amount)s instead costs %(rate)s."),
    (Play.SPLIT, False): N_("To split instead costs %(rate)s."),
    (Play.SURRENDER, False): N_("To surrender instead costs %(rate)s."),
    (Play.BUY, True): N_("To buy a card for %(amount)s instead costs %(rate)s."),
}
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


def hint(round: Round | None, names: Names) -> str:
    """The best play for the hand that is aimed at, or else whose turn it is, and what the next best costs."""
    if round and round.opening is Phase.INSURANCE:
        return _("Best for everyone: turn down insurance. It loses in the long run.")
    advice = questions.advise(round) if round else []
    if not (round and round.turn and advice):
        return _("A hint needs a player’s cards, and a decision to make.")
    best = advice[0]
    others = [option for option in advice if option.play is not best.play]
    sentences = [_say(_BEST, best.play, best.amount, name=whose(names, round.who(round.turn)))]
    if others:
        sentences.append(_say(_INSTEAD, others[0].play, others[0].amount, rate=_margin(round, best, others[0])))
    if all(option.play is not Play.STAND for option in advice):
        sentences.append(_("Nobody may stand below %(total)s.", total=round.rules.min_stand))
    return " ".join(sentences)


def slip(made: Slip) -> str:
    """What was done and what was best. The cost is left to the page."""
    hand = ", ".join(map(hands.face, made.cards))
    if made.up_card:
        hand = _("%(cards)s against %(up_card)s", cards=hand, up_card=hands.face(made.up_card))
    return f"{_say(_CHOSE, made.played, made.played_amount, hand=hand)} {_say(_WAS_BEST, made.best, made.best_amount)}"


def mistake(kind: Mistake) -> str:
    return _(_MISTAKES[kind])


def _say(messages: dict[tuple[Play, bool], str], play: Play, amount: int | None, **values: str) -> str:
    return _(messages[play, amount is not None], amount=amounts.written(amount or 0), **values)


def _margin(round: Round, best: Advice, other: Advice) -> str:
    lead = 100 * (best.value - other.value)
    count = amounts.about(max(lead, 0.1), places=0 if lead >= 9.95 else 1)
    if lead < 0.1:
        count = _("under %(number)s", number=count)
    if round.rules.for_chips:
        # Translators: %(count)s is never 1: it is such as "12", "1.0" or "under 0.1".
        return _("%(count)s chips in every 100 staked", count=count)
    return _("%(count)s points in every 100 such hands", count=count)
