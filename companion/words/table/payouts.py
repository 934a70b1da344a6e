"""Why a seat won or lost."""

from collections.abc import Sequence

from companion.game.hand import Hand, Seat
from companion.game.payout import HandResult, SeatResult, hands_that_count
from companion.game.ranking import Outcome
from companion.game.round import Round
from companion.words.amounts import clauses, signed, written
from companion.words.language import N_, _
from companion.words.people import Names, name
from companion.words.table import hands
from companion.words.table.bonuses import BONUS_TEXTS

_OUTRIGHT = {
    Outcome.AMOUNT: N_("as entered"),
    Outcome.RULING: N_("host’s ruling"),
    Outcome.VOIDED: N_("misdeal"),
    Outcome.RECORDED: N_("as recorded"),
}
_REASONS = {
    Outcome.BUST: N_("bust with %(total)s"),
    Outcome.BLACKJACK_TIE: N_("both have blackjack, a push"),
    Outcome.BLACKJACK: N_("blackjack"),
    Outcome.SURRENDERED: N_("surrendered"),
    Outcome.DEALER_BLACKJACK: N_("dealer’s blackjack"),
    **{Outcome(kind): texts.name for kind, texts in BONUS_TEXTS.items()},
    Outcome.DEALER_FIVE_CARDS: N_("dealer’s five cards"),
    Outcome.FIVE_CARDS: N_("five cards"),
    Outcome.DEALER_BUST: N_("%(total)s, dealer bust"),
    Outcome.HIGHER: N_("%(total)s against %(against)s"),
    Outcome.TIE: N_("both have %(total)s, a push"),
    Outcome.LOWER: N_("%(total)s against %(against)s"),
    Outcome.WON: N_("won"),
    Outcome.PUSHED: N_("pushed"),
    Outcome.LOST: N_("lost"),
}
_LOST_TIES = {
    Outcome.BLACKJACK_TIE: N_("both have blackjack, dealer wins the tie"),
    Outcome.TIE: N_("both have %(total)s, dealer wins the tie"),
}
_IN_PONTOON = {Outcome.FIVE_CARDS: N_("five-card trick"), Outcome.DEALER_FIVE_CARDS: N_("dealer’s five-card trick")}


def explain(round: Round, seat: Seat, result: SeatResult) -> str:
    """Why a seat won or lost, such as "blackjack, 3:2" or "20 against 18, doubled; insurance lost 1"."""
    if result.hands[0].outcome in _OUTRIGHT:
        reasons = [_(_OUTRIGHT[result.hands[0].outcome])]
    else:
        settled = zip(hands_that_count(round, seat), result.hands, strict=True)
        reasons = [explain_hand(round, seat, hand, hand_result) for hand, hand_result in settled]
    return clauses([*reasons, *beyond_the_hands(result)])


def beyond_the_hands(result: SeatResult) -> list[str]:
    """What a seat won or lost that none of its hands shows."""
    reasons = []
    if result.insurance > 0:
        reasons.append(_("insurance won %(chips)s", chips=written(result.insurance)))
    elif result.insurance < 0:
        reasons.append(_("insurance lost %(chips)s", chips=written(-result.insurance)))
    if result.rounding:
        reasons.append(_("odd chip to the player") if result.rounding > 0 else _("odd chip to the dealer"))
    return reasons


def explain_hand(round: Round, seat: Seat, hand: Hand, result: HandResult) -> str:
    rules, outcome, stake = round.rules, result.outcome, seat.stake_on(hand)
    message = _LOST_TIES[outcome] if outcome in _LOST_TIES and result.net else _REASONS[outcome]
    if rules.words == "pontoon":
        message = _IN_PONTOON.get(outcome, message)
    if outcome is Outcome.BUST and hand.declared:
        message = N_("bust")
    notes = [_(message, total=hands.points(rules, hand), against=hands.points(rules, round.dealer))]
    odds = result.net / stake
    if odds > 1 or (outcome is Outcome.BLACKJACK and rules.for_chips):
        notes.append(f"{odds.numerator}:{odds.denominator}")
    elif odds < -1:
        notes.append(_("twice the stake"))
    return ", ".join([*notes, *added_stakes(seat, hand)])


def added_stakes(seat: Seat, hand: Hand) -> list[str]:
    notes = []
    if hand.doubled:
        notes.append(_("doubled for %(chips)s", chips=written(hand.added)) if hand.added else _("doubled"))
    if hand.bought:
        notes.append(_("%(chips)s staked in all", chips=written(seat.stake_on(hand))))
    return notes


def summary(round: Round, results: Sequence[SeatResult], names: Names) -> str:
    """Every seat's net and reason, on one line."""
    seats = zip(round.seats, results, strict=True)
    return ", ".join(f"{name(names, seat.person)} {signed(r.net)} ({explain(round, seat, r)})" for seat, r in seats)
