"""What must happen now, in one line."""

from companion.game.hand import Hand
from companion.game.round import Phase, Place, Round

_ORDINALS = ("first", "second", "third", "fourth")


def hand_name(round: Round, place: Place) -> str:
    """The player's name, or after a split which of their hands."""
    seat = round.seats[place.seat]
    return f"{seat.name}’s {_ORDINALS[place.hand]} hand" if len(seat.hands) > 1 else seat.name


def order(round: Round, hide_totals: bool = False) -> str:
    """With `hide_totals` the line does not give away a player's total."""
    dealer = round.dealer
    match round.phase:
        case Phase.UP_CARD:
            return "Which card does the dealer show?"
        case Phase.INSURANCE:
            return "Ace up: offer insurance"
        case Phase.PEEK:
            return "Dealer must peek: is it blackjack?"
        case Phase.PLAYERS | Phase.SHOWDOWN:
            assert round.turn
            return _players_order(round, round.turn, hide_totals)
        case Phase.HOLE_CARD:
            return "Dealer: turn the hole card"
        case Phase.DEALER_DRAWS:
            return f"Dealer has {dealer}: must draw"
        case Phase.DEALER_TOTAL if round.waits_on_dealer:
            return "Dealer plays: what is the total?"
        case Phase.DEALER_TOTAL:
            return "Dealer need not draw. Has the dealer blackjack?"
        case Phase.OVER:
            return dealers_ending(round)


def dealers_ending(round: Round) -> str:
    dealer = round.dealer
    if round.peek_missed:
        return "Dealer had blackjack all along"
    if dealer.is_blackjack:
        return "Dealer has blackjack"
    if not round.waits_on_dealer:
        return "Dealer need not play"
    if dealer.is_bust:
        return "Dealer is bust" if dealer.declared else f"Dealer is bust with {dealer}"
    return f"Dealer has {dealer}: must stand"


def _players_order(round: Round, place: Place, hide_totals: bool) -> str:
    who, hand = hand_name(round, place), round.hand_at(place)
    if round.phase is Phase.SHOWDOWN and not hand.cards:
        return f"Dealer has blackjack. Has {who} one too?"
    if round.by_totals:
        return f"{who} doubled: what is the total?" if hand.doubled else f"{who}: what is the total?"
    if len(hand.cards) < 2:
        return f"{who}: {_ORDINALS[len(hand.cards)]} card?"
    if hand.doubled:
        return f"{who} doubles: one card"
    if hand.is_split_ace and not round.rules.hit_split_aces:
        return f"{who} has two aces. Split or stand?"
    return f"{who}: add it up. Card or stand?" if hide_totals else f"{who} has {hand}. Card or stand?"


def just_ended(round: Round) -> Place | None:
    """The hand before the turn, for as long as nothing has been entered since it ended."""
    places = [Place(s, h) for s, seat in enumerate(round.seats) for h in range(len(seat.hands))]
    if round.turn is None:
        return places[-1] if len(round.dealer.cards) < 2 and not round.dealer.declared else None
    position = places.index(round.turn)
    return places[position - 1] if position and _is_untouched(round, round.turn) else None


def _is_untouched(round: Round, place: Place) -> bool:
    hand = round.hand_at(place)
    if place.hand == 0:
        return hand == Hand()
    return len(hand.cards) < 2 and not hand.doubled


def aside(round: Round) -> str:
    """Why the turn has just moved on by itself, and the stake to take if that was a bust."""
    place = just_ended(round)
    if place is None or round.phase is Phase.SHOWDOWN:
        return ""
    seat, hand, who = round.seats[place.seat], round.hand_at(place), hand_name(round, place)
    if hand.is_bust:
        bust = f"{who} is bust" if hand.declared else f"{who} is bust with {hand}"
        return f"{bust}: take {seat.stake_on(hand):,} now" if round.rules.for_chips else bust
    if hand.surrendered:
        return f"{who} surrenders"
    if round.wins_by_five_cards(hand):
        return f"{who} has five cards"
    return "" if hand.stood or (hand.declared and not hand.is_blackjack) else f"{who} has {hand}"
