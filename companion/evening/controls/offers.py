"""The actions that are offered after a refusal, or when play cannot go on."""

import math
from fractions import Fraction

from companion.evening import actions as do
from companion.evening.chips import bank
from companion.evening.play.entering import may_add_deck
from companion.evening.table import Person, Presence, Table
from companion.game.amounts import LARGEST_NUMBER, ZERO
from companion.game.refusal import Reason, Refused


def after_refusal(table: Table, action: do.Action, refusal: Refused) -> list[do.Action]:
    round = table.on_show
    match refusal.reason, action:
        case Reason.TOO_MANY_OF_A_CARD, do.Play() | do.ChangeCard() | do.Settle() as tap:
            return [do.AnotherDeck(tap)] if round and may_add_deck(round) else []
        case Reason.PEEK_MISSED_BLACKJACK, do.Play() | do.ChangeCard() as card:
            return [do.MissedBlackjack(card)]
        case Reason.PEEK_MISSED_BLACKJACK, do.AnotherDeck(then=do.Play() | do.ChangeCard() as card):
            return [do.AnotherDeck(do.MissedBlackjack(card))]
    match refusal.facts:
        case {"person": int(id), "amount": Fraction() | int() as amount, "left": Fraction() as left}:
            if not table.correction:
                return [refill(table, table.person(id), amount - left)]
    return []


def for_the_table(table: Table) -> list[do.Action]:
    """The actions that get the game going again while it is held up."""
    if table.correction:
        return []
    if table.ended:
        return [do.Reopen()]
    offers: list[do.Action] = []
    if bank.shortfall(table):
        if bank.can_lower_stakes(table):
            offers.append(do.LowerStakes())
        offers += [refill(table, table.dealer), do.Credit()]
    elif table.round or table.players:
        return []
    else:
        offers += [*(_back_in(table, person) for person in table.opponents[:1]), do.End()]
        if table.rules.dealer_banks:
            # Someone who cannot stake could not pay as the dealer either.
            return offers
    if table.round is None and table.opponents:
        offers.append(do.PassDeal(table.next_dealer.id))
    return offers


def refill(table: Table, person: Person, needed: Fraction = ZERO) -> do.Buy:
    """A purchase of the starting chips plus any debt, or of `needed` if that is more."""
    fresh_start = table.rules.starting_chips + max(0, math.ceil(-person.chips))
    return do.Buy(person.id, min(max(fresh_start, math.ceil(needed)), LARGEST_NUMBER))


def _back_in(table: Table, person: Person) -> do.Action:
    return refill(table, person) if table.is_short(person) else do.SetPresence(person.id, Presence.PLAYING)
