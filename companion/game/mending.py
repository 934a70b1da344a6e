"""Putting a slip right in the round in play, without entering the rest again."""

from dataclasses import dataclass, replace

from companion.game import referee, replay
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import Choice, Declared, Move
from companion.game.orders import hand_name
from companion.game.refusal import Reason, Refused
from companion.game.round import Place, Round


@dataclass(frozen=True)
class Spot:
    """Where a card or a declared total lies. The dealer's seat is None."""

    seat: int | None
    hand: int = 0
    card: int = 0


def hand_at(round: Round, spot: Spot) -> Hand:
    hands: tuple[Hand, ...] = (round.dealer,) if spot.seat is None else ()
    if spot.seat is not None and 0 <= spot.seat < len(round.seats):
        hands = round.seats[spot.seat].hands
    if 0 <= spot.hand < len(hands):
        hand = hands[spot.hand]
        if 0 <= spot.card < (len(hand.cards) or bool(hand.declared or hand.surrendered)):
            return hand
    raise Refused(Reason.OUT_OF_TURN, "That card is no longer on the table.")


def change_card(round: Round, spot: Spot, card: Card | None) -> Round:
    """None takes the card away. No other card ever moves to another hand."""
    hand = hand_at(round, spot)
    if round.by_totals:
        raise Refused(Reason.OUT_OF_TURN, "This round is entered by totals, not by cards.")
    if card is None and spot.card == 0 and (spot.seat is None or hand.split):
        raise Refused(Reason.IMPOSSIBLE_HAND, "That card can be changed, but not taken away.")
    cards = (*hand.cards[: spot.card], *([card] if card else []), *hand.cards[spot.card + 1 :])
    draft = _with_hand(round, spot, replace(hand, cards=cards))
    if draft.dealer.cards[0] is not Card.ACE:
        draft = replace(draft, seats=tuple(replace(seat, insured=False) for seat in draft.seats))
    return replay.in_play(draft)


def change_total(round: Round, spot: Spot, declared: Declared) -> Round:
    hand = hand_at(round, spot)
    if not round.by_totals:
        raise Refused(Reason.OUT_OF_TURN, "This round is entered by cards, not by totals.")
    return replay.in_play(_with_hand(round, spot, replace(hand, declared=declared, surrendered=False)))


def change_stake(round: Round, index: int, stake: int) -> Round:
    if not round.rules.for_chips:
        raise Refused(Reason.HOUSE_RULE, "There are no stakes when playing for points.")
    if not 0 <= index < len(round.seats):
        raise Refused(Reason.OUT_OF_TURN, f"Nobody is playing in seat {index + 1}.")
    return replay.in_play(round.with_seat(index, replace(round.seats[index], stake=stake)))


def insert_stand(round: Round, spot: Spot) -> Round:
    """The player stood before this card: it and all that was entered after it move along."""
    hand = hand_at(round, spot)
    if spot.seat is None or spot.card < 2 or hand.doubled:
        raise Refused(Reason.IMPOSSIBLE_HAND, "Only a card that was entered as a hit can follow a missed Stand.")
    place = Place(spot.seat, spot.hand)
    if round.turn and round.turn < place:
        raise Refused(Reason.OUT_OF_TURN, f"{hand_name(round, round.turn)} must finish first, or would get that card.")
    mended = round.with_hands(place, replace(hand, cards=hand.cards[: spot.card], stood=True))
    later: list[Move] = [*hand.cards[spot.card :], *_stand_if_made(hand)]
    for index, sibling in list(enumerate(round.seats[spot.seat].hands))[spot.hand + 1 :]:
        mended = mended.with_hands(Place(spot.seat, index), Hand(sibling.cards[:1], split=True))
        later += _moves_made(round, spot.seat, index)
    for index, seat in list(enumerate(round.seats))[spot.seat + 1 :]:
        mended = mended.with_seat(index, replace(seat, hands=(Hand(),)))
        later += [move for each in range(len(seat.hands)) for move in _moves_made(round, index, each)]
    mended = replace(mended, dealer=replace(round.dealer, cards=round.dealer.cards[:1]), peek_missed=False)
    try:
        for move in (*later, *round.dealer.cards[1:]):
            # As at the table, a Stand with no hand to end changes nothing and stops nothing.
            if move is not Choice.STAND or referee.allows(mended, move):
                mended = referee.play(mended, move)
    except Refused as refusal:
        message = f"What was entered after that card does not fit a missed Stand, so undo back to it. {refusal.message}"
        raise Refused(Reason.IMPOSSIBLE_HAND, message) from refusal
    return mended


def _moves_made(round: Round, seat_index: int, hand_index: int) -> list[Move]:
    seat = round.seats[seat_index]
    moves = [move for index, move in replay.seat_moves(seat) if index == hand_index and move is not Choice.STAND]
    return moves + _stand_if_made(seat.hands[hand_index])


def _stand_if_made(hand: Hand) -> list[Move]:
    return [Choice.STAND] if hand.stood else []


def _with_hand(round: Round, spot: Spot, hand: Hand) -> Round:
    return replace(round, dealer=hand) if spot.seat is None else round.with_hands(Place(spot.seat, spot.hand), hand)
