"""Changes what was entered by mistake in the round in play, without entering the rest again."""

from dataclasses import replace

from companion.game import referee, replay
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import DEALER, Choice, Declared, Move, Place, WayOfEntry
from companion.game.refusal import Fault, Refused
from companion.game.round import Round


def hand_at(round: Round, place: Place, card: int | None = None) -> Hand:
    """The hand at `place`. Refused if that hand, or that card of it, is not on the table."""
    if place != DEALER and place not in round.places():
        raise Refused(Fault.CARD_IS_GONE)
    hand = round.hand_at(place)
    if card is not None and not 0 <= card < len(hand.cards):
        raise Refused(Fault.CARD_IS_GONE)
    return hand


def change_card(round: Round, place: Place, index: int, card: Card | None, peek_missed: bool = False) -> Round:
    """Replaces a card, or takes it away if `card` is None. No other card moves to another hand."""
    hand = hand_at(round, place, index)
    if card is None and not may_take_away(round, place, index):
        raise Refused(Fault.CARD_MUST_STAY)
    cards = (*hand.cards[:index], *([card] if card else []), *hand.cards[index + 1 :])
    told = round.with_hands(place, replace(hand, cards=cards))
    if place == DEALER and hand.declared is Declared.BLACKJACK and card and card.points not in (1, 10):
        told = replace(told, dealer=Hand(cards))
    if told.dealer.cards[:1] != (Card.ACE,):
        told = replace(told, seats=tuple(replace(seat, insured=False) for seat in told.seats))
    return replay.in_play(replace(told, peek_missed=told.peek_missed or peek_missed))


def may_take_away(round: Round, place: Place, index: int) -> bool:
    """Whether a card can be removed: any but the up card and the first card of a split hand."""
    return index > 0 or not (round.rules.up_card if place == DEALER else round.hand_at(place).split)


def change_total(round: Round, place: Place, declared: Declared) -> Round:
    hand_at(round, place)
    if place == DEALER and round.by_cards:
        round = replace(round, dealer=Hand(round.dealer.cards))
    return replay.in_play(referee.play_at(round, place, declared))


def change_stake(round: Round, index: int, stake: int) -> Round:
    if not round.rules.for_chips:
        raise Refused(Fault.NO_STAKES)
    return replay.in_play(round.with_seat(index, replace(round.seat_at(index), stake=stake)))


def change_insurance(round: Round, index: int) -> Round:
    """Switches a seat's insurance, even after the offer has closed."""
    return replay.in_play(referee.switch_insurance(round, index))


def clear(round: Round, index: int) -> Round:
    """Empties a seat, or the dealer's hand but for the up card, to be entered again."""
    if index == DEALER.seat:
        told = replace(round, dealer=Hand(round.dealer.cards[: round.rules.up_card]), peek_missed=False)
        anyone_played = any(hand.was_played or hand.stood for hand in round.hands())
        return replay.in_play(replace(told, peeked=anyone_played, marks_closed=False))
    seat = round.seat_at(index)
    emptied = replace(seat.cleared(), insured=seat.insured and round.by_cards)
    return replay.in_play(replace(round.with_seat(index, emptied), marks_closed=False))


def may_follow_missed_stand(round: Round, place: Place, index: int) -> bool:
    hand = round.hand_at(place)
    return place != DEALER and index >= 2 + hand.doubled + len(hand.bought)


def insert_stand(round: Round, place: Place, index: int) -> Round:
    """Ends a hand before this card, and gives the card and all later moves to the hands that follow."""
    hand = hand_at(round, place, index)
    if not may_follow_missed_stand(round, place, index):
        raise Refused(Fault.NOT_A_HIT)
    later: list[Move] = [*hand.cards[index:], *[Choice.STAND] * hand.stood]
    mended = replace(round.with_hands(place, replace(hand, cards=hand.cards[:index], stood=False)), aim=None, held=())
    if mended.turn and mended.turn < place:
        raise Refused(Fault.MUST_FINISH_FIRST, who=round.who(mended.turn))
    seat = round.seats[place.seat]
    for number, sibling in list(enumerate(seat.hands))[place.hand + 1 :]:
        mended = mended.with_hands(Place(place.seat, number), Hand(sibling.cards[:1], split=True))
        later += [move for each, move in seat.moves() if each == number]
    for number, seat in list(enumerate(round.seats))[place.seat + 1 :]:
        moves = [move for _, move in seat.moves()]
        dealt = tuple(move for move in moves[:2] if isinstance(move, Card) and round.entry is WayOfEntry.DEALT)
        mended = mended.with_seat(number, replace(seat, hands=(Hand(dealt),)))
        later += moves[len(dealt) :]
    shown = round.rules.up_card
    mended = replace(mended, dealer=Hand(round.dealer.cards[:shown]), peek_missed=False)
    mended = referee.play_at(mended, place, Choice.STAND)
    try:
        return _play_until_unclear(mended, (*later, *round.dealer.cards[shown:], *round.held))
    except Refused as refusal:
        raise Refused(Fault.REST_DOES_NOT_FIT, cause=refusal) from refusal


def play(round: Round, move: Move) -> Round:
    """Plays a move, then any that a missed Stand left waiting. A card takes the place of the first of them."""
    if not round.held:
        return referee.play(round, move)
    played = referee.play(replace(round, held=()), move)
    try:
        return _play_until_unclear(played, round.held[isinstance(move, Card) :])
    except Refused:
        return played


def _play_until_unclear(round: Round, moves: tuple[Move, ...]) -> Round:
    """Plays moves in turn, but holds them from a card that may be a hit, since a Stand may have come before it."""
    for position, move in enumerate(moves):
        may_stand = referee.allows(round, Choice.STAND)
        if isinstance(move, Card) and may_stand:
            return replace(round, held=moves[position:])
        # As at the table, a Stand with no hand to end changes nothing and stops nothing.
        if move is not Choice.STAND or may_stand:
            round = referee.play(round, move)
    return round
