"""The ways forward that the table offers, so that it is never a dead end."""

import math
from fractions import Fraction
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import bank
from companion.evening.dealing import may_add_deck
from companion.evening.table import Person, Presence, Table
from companion.game.amounts import LARGEST_NUMBER, ZERO
from companion.game.refusal import Reason, Refused


class Offer(NamedTuple):
    label: str
    action: do.Action


def after_refusal(table: Table, action: do.Action, refusal: Refused) -> list[Offer]:
    round = table.round
    if round is None:
        return []
    match refusal.reason, action:
        case Reason.TOO_MANY_OF_A_CARD, do.Play() | do.ChangeCard() as card if may_add_deck(round):
            return [Offer("We are using another deck", do.AnotherDeck(card))]
        case Reason.PEEK_MISSED_BLACKJACK, do.Play(move=move):
            return [_missed_blackjack(table, do.MissedBlackjack(move))]
        case Reason.PEEK_MISSED_BLACKJACK, do.AnotherDeck(then=do.Play(move=move)):
            return [_missed_blackjack(table, do.AnotherDeck(do.MissedBlackjack(move)))]
        case Reason.NOT_ENOUGH_CHIPS, do.Play(move="double" | "split") if round.turn:
            seat = round.seats[round.turn.seat]
            return [_more_chips(table, table.person(table.seated[round.turn.seat]), seat.at_risk + seat.stake)]
    return []


def for_short_player(table: Table, person: Person) -> list[Offer]:
    buy = _refill(table, person)
    return [Offer(f"Buy {buy.chips:,}", buy), Offer("Sit out", do.SetPresence(person.id, Presence.RESTING))]


def for_the_table(table: Table) -> list[Offer]:
    """What gets the game going again while it is held up."""
    if table.ended:
        return [Offer("One more round", do.Reopen())]
    offers = []
    if bank.shortfall(table):
        if bank.can_lower_stakes(table):
            offers.append(Offer("Lower the stakes", do.LowerStakes()))
        offers += [_more_chips(table, table.dealer), Offer("Play on credit", do.Credit())]
    elif table.round or table.players:
        return []
    else:
        offers += [*(_more_chips(table, person) for person in table.opponents[:1]), Offer("End the evening", do.End())]
        if table.rules.dealer_banks:
            # Someone who cannot stake could not pay as the dealer either.
            return offers
    if table.round is None and table.opponents:
        offers.append(Offer(f"Pass the deal to {table.next_dealer.name}", do.PassDeal(table.next_dealer.id)))
    return offers


def _missed_blackjack(table: Table, action: do.Action) -> Offer:
    terms = ", on the opening stakes" if table.rules.for_chips else ""
    return Offer(f"Settle as the dealer’s blackjack{terms}", action)


def _more_chips(table: Table, person: Person, needed: Fraction = ZERO) -> Offer:
    buy = _refill(table, person, needed)
    return Offer(f"{person.name} buys {buy.chips:,}", buy)


def _refill(table: Table, person: Person, needed: Fraction = ZERO) -> do.Buy:
    """A fresh start on top of any debt, or more if that would not reach what is needed."""
    fresh_start = table.rules.starting_chips + max(0, math.ceil(-person.chips))
    return do.Buy(person.id, min(max(fresh_start, math.ceil(needed - person.chips)), LARGEST_NUMBER))
