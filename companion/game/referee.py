"""The one referee: `play` accepts a move or refuses it, and `legal_moves` asks `play`."""

from collections.abc import Iterable
from dataclasses import replace

from companion.game import checks
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import MOVES, Call, Choice, Declared, Insure, Move
from companion.game.orders import just_ended, order
from companion.game.refusal import Reason, Refused
from companion.game.round import Phase, Round
from companion.game.rules import Rules


def open_round(rules: Rules, decks: int, seats: Iterable[Seat], by_totals: bool = False) -> Round:
    round = Round(rules, decks, tuple(Seat(seat.name, seat.stake, seat.chips) for seat in seats), by_totals)
    for seat in round.seats:
        checks.check_stake(rules, seat)
    return round


def play(round: Round, move: Move) -> Round:
    match move:
        case Card():
            return _card(round, move)
        case Choice():
            return _choice(round, move)
        case Declared():
            return _declare(round, move)
        case Insure():
            return _insure(round, move.seat)
        case Call.DEALER_BLACKJACK:
            return _dealer_blackjack(round)
        case Call.NO_BLACKJACK:
            return _no_blackjack(round)
        case Call.NOBODY_ELSE:
            return _nobody_else(round)


def allows(round: Round, move: Move) -> bool:
    try:
        play(round, move)
    except Refused:
        return False
    return True


def legal_moves(round: Round) -> list[Move]:
    return [move for move in MOVES.values() if allows(round, move)]


def accept_missed_blackjack(round: Round, move: Move) -> Round:
    """Takes the move that `play` refused as PEEK_MISSED_BLACKJACK, so that only the opening stakes count."""
    try:
        play(round, move)
    except Refused as refusal:
        if refusal.reason is not Reason.PEEK_MISSED_BLACKJACK:
            raise
        dealer = Hand((*round.dealer.cards, move)) if isinstance(move, Card) else Hand(declared=Declared.BLACKJACK)
        return replace(round, dealer=dealer, peek_missed=True)
    raise _out_of_turn(round)


def draw_for_dealer(round: Round, card: Card) -> Round:
    """Also serves a dealer who plays on although no hand waits on the result."""
    dealer = round.dealer
    if len(dealer.cards) >= 2 and not round.rules.dealer_draws_on(*dealer.total):
        raise _set_aside(round)
    checks.check_deck(round, card)
    return replace(round, dealer=Hand((*dealer.cards, card)))


def _card(round: Round, card: Card) -> Round:
    if round.by_totals:
        raise Refused(Reason.OUT_OF_TURN, "This round is entered by totals, not by cards.")
    match round.phase:
        case Phase.UP_CARD | Phase.HOLE_CARD | Phase.DEALER_DRAWS:
            drawn = draw_for_dealer(round, card)
            if drawn.ended_by_peek:
                raise Refused(Reason.PEEK_MISSED_BLACKJACK, "That hole card makes blackjack, but the peek found none.")
            return drawn
        case Phase.PEEK:
            return _card(replace(round, peeked=True), card)
        case Phase.PLAYERS | Phase.SHOWDOWN:
            assert round.turn
            hand = round.hand_at(round.turn)
            checks.check_hit(round.rules, hand)
            checks.check_deck(round, card)
            return round.with_hands(round.turn, replace(hand, cards=(*hand.cards, card)))
        case Phase.OVER:
            raise _set_aside(round)
    raise Refused(Reason.OUT_OF_TURN, "Insurance is on offer: close it before the next card.")


def _choice(round: Round, choice: Choice) -> Round:
    if choice is Choice.STAND and _stand_is_habit(round):
        raise Refused(Reason.HAND_ALREADY_ENDED, "That hand has already ended.")
    if round.phase is Phase.SHOWDOWN:
        raise _ended_by_peek()
    if round.phase is not Phase.PLAYERS or not round.turn or (round.by_totals and choice is Choice.STAND):
        raise _out_of_turn(round)
    seat, hand = round.seats[round.turn.seat], round.hand_at(round.turn)
    if not round.by_totals and len(hand.cards) < 2:
        raise Refused(Reason.IMPOSSIBLE_HAND, f"{seat.name} needs two cards first.")
    match choice:
        case Choice.STAND:
            if hand.doubled:
                raise Refused(Reason.IMPOSSIBLE_HAND, f"{seat.name} doubled, and must take one card.")
            return round.with_hands(round.turn, replace(hand, stood=True))
        case Choice.DOUBLE:
            checks.check_double(round, seat, hand)
            return round.with_hands(round.turn, replace(hand, doubled=True))
        case Choice.SPLIT:
            checks.check_split(round, seat, hand)
            return round.with_hands(round.turn, Hand(hand.cards[:1], split=True), Hand(hand.cards[1:], split=True))
        case Choice.SURRENDER:
            checks.check_surrender(round.rules, hand)
            return round.with_hands(round.turn, replace(hand, surrendered=True))


def _stand_is_habit(round: Round) -> bool:
    if round.turn and len(round.hand_at(round.turn).cards) >= 2:
        return False
    place = just_ended(round)
    return round.phase is Phase.OVER or (place is not None and not round.hand_at(place).stood)


def _declare(round: Round, declared: Declared) -> Round:
    if declared is Declared.NOT_BLACKJACK:
        return _no_blackjack(round)
    if not round.by_totals:
        raise Refused(Reason.OUT_OF_TURN, "This round is entered by cards, not by totals.")
    if round.turn:
        hand = round.hand_at(round.turn)
        checks.check_declared(round.rules, hand, declared)
        if round.phase is Phase.SHOWDOWN and Hand(declared=declared).was_played:
            raise _ended_by_peek()
        return round.with_hands(round.turn, replace(hand, declared=declared))
    if round.phase is not Phase.DEALER_TOTAL:
        raise _out_of_turn(round)
    if declared is Declared.BLACKJACK:
        return _dealer_blackjack(round)
    if declared is Declared.FIVE_CARDS:
        raise Refused(Reason.IMPOSSIBLE_HAND, "Five cards mean nothing for the dealer: enter the total.")
    if declared is Declared.LOW and round.waits_on_dealer:
        raise Refused(Reason.DEALER_MUST_PLAY, "The dealer cannot stop on 16 or less, and must draw.")
    return replace(round, dealer=Hand(declared=declared))


def _insure(round: Round, index: int) -> Round:
    if not round.rules.may_insure:
        raise Refused(Reason.HOUSE_RULE, "There is no insurance at this table.")
    if round.phase is Phase.OVER or not (round.by_totals or round.phase is Phase.INSURANCE):
        raise Refused(Reason.OUT_OF_TURN, "Insurance is offered only with an ace up, before anyone plays.")
    if index >= len(round.seats):
        raise Refused(Reason.OUT_OF_TURN, f"Nobody is playing in seat {index + 1}.")
    seat = round.seats[index]
    switched = replace(seat, insured=not seat.insured)
    checks.check_chips_for(seat, switched.insurance, "insure")
    return round.with_seat(index, switched)


def _dealer_blackjack(round: Round) -> Round:
    may_call = round.by_totals and round.phase is not Phase.OVER and not round.dealer.is_blackjack
    if not (may_call or round.phase is Phase.PEEK):
        raise _out_of_turn(round)
    if round.rules.peek and any(hand.was_played for hand in round.hands()):
        raise Refused(Reason.PEEK_MISSED_BLACKJACK, "The peek would have found that blackjack before anyone played.")
    return replace(round, dealer=replace(round.dealer, declared=Declared.BLACKJACK), peeked=True)


def _no_blackjack(round: Round) -> Round:
    if round.phase is Phase.PEEK:
        return replace(round, peeked=True)
    if round.turn and round.dealer.is_blackjack and (round.by_totals or round.phase is Phase.SHOWDOWN):
        return round.with_hands(round.turn, replace(round.hand_at(round.turn), declared=Declared.NOT_BLACKJACK))
    if round.phase is Phase.DEALER_TOTAL and not round.waits_on_dealer:
        return replace(round, dealer=Hand(declared=Declared.NOT_BLACKJACK))
    raise _out_of_turn(round)


def _nobody_else(round: Round) -> Round:
    if round.phase is Phase.INSURANCE:
        return replace(round, insurance_closed=True)
    if not (round.turn and round.dealer.is_blackjack):
        raise _out_of_turn(round)
    while round.turn:
        round = _no_blackjack(round)
    return round


def _out_of_turn(round: Round) -> Refused:
    now = order(round, hide_totals=True)
    return Refused(Reason.OUT_OF_TURN, f"Not now. {now}{'' if now.endswith('?') else '.'}")


def _ended_by_peek() -> Refused:
    return Refused(Reason.IMPOSSIBLE_HAND, "The dealer’s blackjack ended the round before anyone played.")


def _set_aside(round: Round) -> Refused:
    dealer = round.dealer
    if dealer.is_blackjack:
        state = "has blackjack"
    elif dealer.is_bust:
        state = "is already bust"
    elif round.rules.dealer_draws_on(*dealer.total):
        state = "need not play"
    else:
        state = f"stands on {dealer}"
    return Refused(Reason.DEALER_MUST_STAND, f"Dealer {state}: set that card aside.")
