"""The words on the table's keys, seats and hands."""

from collections.abc import Sequence

from companion.evening.controls.keypad import Job, prices
from companion.evening.table import Person, Presence, Table
from companion.game import ranking
from companion.game.hand import Hand, Seat
from companion.game.moves import DEALER, BuyCard, Move, Place
from companion.game.ranking import Kind
from companion.game.round import Phase, Round, Who
from companion.game.rules import Rules
from companion.words.amounts import signed
from companion.words.language import N_, _, capital
from companion.words.people import Names, whose
from companion.words.table import actions, hands, payouts
from companion.words.table.bonuses import BONUS_TEXTS

_JOBS = {
    Job.HINT: N_("Hint"),
    Job.INSURE: N_("Insured"),
    # Translators: a key that buys a card, for chips.
    Job.BUY: N_("Buy"),
    Job.BUY_FOR: N_("Buy for more…"),
    Job.DOUBLE_FOR: N_("Double for less…"),
    # Translators: a key that offers the totals too low to have a key of their own.
    Job.LOW_TOTAL: N_("Lower…"),
    Job.ENTER: N_("No more blackjacks"),
}


def key(round: Round, does: Move | Job) -> str:
    if does is Job.BUY and round.turn:
        return actions.move_label(round.rules, BuyCard(prices(round, round.turn)[0]))
    if does is Job.ENTER and round.opening is Phase.INSURANCE:
        return _("No more insurance")
    return _(_JOBS[does]) if isinstance(does, Job) else actions.move_label(round.rules, does)


def whose_hand(round: Round, names: Names, place: Place) -> str:
    return _("Dealer") if place == DEALER else whose(names, round.who(place))


def whose_spot(person: int, name: str, spot: int, stakes: Sequence[int]) -> str:
    return whose({person: name}, Who(person, spot if len(stakes) > 1 else None))


def holding(rules: Rules, hand: Hand) -> str:
    """What is known of a hand, for someone who cannot see it."""
    declared = [hands.declared(rules, hand.declared)] if hand.declared else []
    return ", ".join([*map(hands.face, hand.cards), *declared])


def notes(rules: Rules, seat: Seat, hand: Hand) -> list[str]:
    """What was done with a hand, where its cards do not show it."""
    said = payouts.added_stakes(seat, hand)
    if hand.surrendered:
        said.append(_("surrendered"))
    if seat.insured and hand is seat.hands[0]:
        said.append(_("insured"))
    return said


def marked(rules: Rules, seat: Seat, hand: Hand) -> str:
    """The marks of a hand, in a round by results."""
    if seat.amount is not None:
        return signed(seat.amount)
    return ", ".join(filter(None, [holding(rules, hand), *notes(rules, seat, hand)]))


def absence(table: Table, person: Person) -> str:
    """Why somebody is not dealt in."""
    if person.presence is Presence.SKIPPING:
        return _("Skips this round")
    if person.presence is Presence.RESTING:
        return _("Sitting out")
    if person.id != table.dealer.id and table.is_short(person):
        return _("Too few chips to stake")
    return ""


def dealers_rules(rules: Rules) -> list[str]:
    """The dealer's rules in short phrases, for a table where the dealer has no prompt to follow."""
    if rules.dealer_is_free:
        said = [_("Dealer draws or stands at will")]
    elif rules.dealer_hits_soft_17:
        said = [_("Dealer draws to 16 and on soft 17")]
    else:
        said = [_("Dealer draws to 16 and stands on 17")]
    tie = ranking.row_for(rules, Kind.TOTAL, lead=0)
    said.append(_("Dealer wins ties") if tie.net else _("A tie is a push"))
    if rules.min_stand:
        said.append(_("Players may not stand below %(total)s", total=rules.min_stand))
    if Kind.FIVE_CARDS in ranking.kinds(rules):
        said.append(_("Five cards pay %(odds)s", odds=rules.five_card_pays))
    said += [capital(_(BONUS_TEXTS[b.kind].phrase, value=b.odds(rules))) for b in ranking.bonuses(rules)]
    if Kind.FIVE_CARDS in ranking.kinds(rules, of_dealer=True):
        said.append(_("Dealer wins with five cards"))
    if rules.dealer_collects_double:
        said.append(_("Dealer’s blackjack takes twice the stake"))
    return said
