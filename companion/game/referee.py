"""The one referee: `play` accepts a move or refuses it, and `allows` asks `play`."""

from collections.abc import Iterable
from dataclasses import replace

from companion.game import checks, dealer, marking
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import (
    DEALER,
    Aim,
    Amount,
    BuyCard,
    Call,
    Choice,
    Decision,
    Declared,
    DoubleFor,
    Insure,
    Move,
    Place,
    WayOfEntry,
)
from companion.game.prompts import just_ended, not_now
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Reason, Refused, passes
from companion.game.round import Phase, Round
from companion.game.rules import Rules

_DEALERS_PHASES = (Phase.HOLE_CARD, Phase.DEALER_DRAWS, Phase.DEALER_TOTAL)


def open_round(rules: Rules, decks: int, seats: Iterable[Seat], entry: WayOfEntry = WayOfEntry.CARDS) -> Round:
    round = Round(rules, decks, tuple(seat.cleared() for seat in seats), entry)
    checks.check_stakes(rules, round.seats)
    return round


def play(round: Round, move: Move) -> Round:
    if round.marks_closed:
        # Whatever is said after the marks were closed has yet to be held to the dealer's hand.
        round = replace(round, marks_closed=False)
    match move:
        case Aim():
            return _aim(round, move.place)
        case Card():
            played = _card(round, move)
        case Choice() | DoubleFor() | BuyCard():
            played = _decide(round, move)
        case Declared():
            played = _declare(round, move)
        case Insure():
            played = _insure(round, move.seat)
        case Amount():
            if round.entry is not WayOfEntry.RESULTS:
                raise not_now(round)
            played = marking.give_amount(round, _hand_to_mark(round), move.tenths)
        case Call():
            played = _call(round, move)
    return replace(played, aim=None) if played.aim and not _stays_aimed_at(played, played.aim) else played


def play_at(round: Round, place: Place, move: Move) -> Round:
    """Plays one move on one hand, whoever's turn it is."""
    return replace(play(_aim(replace(round, aim=None), place), move), aim=None)


def allows(round: Round, move: Move) -> bool:
    return passes(play, round, move)


def accept_missed_blackjack(round: Round, move: Move) -> Round:
    """Takes the move that `play` refused as PEEK_MISSED_BLACKJACK, so that only the opening stakes count."""
    try:
        play(round, move)
    except Refused as refusal:
        if refusal.reason is not Reason.PEEK_MISSED_BLACKJACK:
            raise
        shown = round.dealer.cards
        hand = Hand((*shown, move)) if isinstance(move, Card) else Hand(shown, Declared.BLACKJACK)
        return replace(round, dealer=hand, peek_missed=True, aim=None)
    raise not_now(round)


def _aim(round: Round, place: Place) -> Round:
    if place == round.aim:
        return replace(round, aim=None)
    if place == DEALER:
        if round.entry is WayOfEntry.RESULTS or round.opening:
            raise not_now(round)
        if round.by_cards and not (round.dealer_may_draw and round.kind_at(DEALER) is Kind.TOTAL):
            raise dealer.extra_card_refusal(round)
    elif place not in round.places():
        raise Refused(Fault.EMPTY_SEAT, seat=place.seat + 1)
    elif round.by_cards and round.has_ended(place):
        raise checks.ended_refusal(round, place)
    return replace(round, aim=place)


def _stays_aimed_at(round: Round, place: Place) -> bool:
    """Whether the next key goes to the same hand, which it does only while that hand needs one."""
    if place == DEALER or round.is_finished(place):
        return False
    hand = round.hand_at(place)
    return not round.by_cards or hand.card_is_due or (round.entry is WayOfEntry.CARDS and len(hand.cards) < 2)


def _card(round: Round, card: Card) -> Round:
    if not round.by_cards:
        raise Refused(Fault.NOT_BY_CARDS)
    if round.phase is Phase.OVER:
        raise dealer.extra_card_refusal(round)
    if round.phase is Phase.UP_CARD:
        return dealer.draw(round, card)
    turn = round.turn
    # A hand's first two cards may be entered at any time.
    if not (turn and (round.aim or round.phase is Phase.DEALING) and len(round.hand_at(turn).cards) < 2):
        round = _close_opening(round)
    if turn is None:
        drawn = dealer.draw(round, card)
        if drawn.ended_by_peek:
            raise Refused(Fault.PEEK_FOUND_NONE)
        return drawn
    hand = round.hand_at(turn)
    checks.check_hit(round.rules, hand)
    checks.check_deck(round, card)
    return round.with_hands(turn, replace(hand, cards=(*hand.cards, card), declared=None, stood=False))


def _close_opening(round: Round) -> Round:
    """Takes a move in play to mean that the peek found nothing. Refused if anything else must come first."""
    if round.opening is Phase.INSURANCE:
        raise Refused(Fault.INSURANCE_IS_OPEN)
    if round.opening not in (None, Phase.PEEK):
        raise not_now(replace(round, aim=None))
    return replace(round, peeked=True) if round.opening else round


def _decide(round: Round, decision: Decision) -> Round:
    if decision is Choice.STAND and round.phase is Phase.DEALER_DRAWS:
        return dealer.stop(round)
    if decision is Choice.STAND and _stand_is_needless(round):
        raise Refused(Fault.ALREADY_ENDED)
    if round.phase is Phase.SHOWDOWN:
        raise Refused(Fault.ENDED_BY_PEEK)
    if round.entry is WayOfEntry.RESULTS and decision is not Choice.STAND:
        return _mark_decision(round, _hand_to_mark(round), decision)
    if not round.turn or (decision is Choice.STAND and not round.by_cards):
        raise not_now(round)
    turn, round = round.turn, _close_opening(round)
    hand = round.hand_at(turn)
    if round.by_cards and len(hand.cards) < 2:
        raise Refused(Fault.NEEDS_TWO_CARDS, who=round.who(turn))
    if hand.card_is_due:
        raise Refused(Fault.CARD_IS_DUE, who=round.who(turn))
    return _apply_decision(round, turn, decision)


def _mark_decision(round: Round, place: Place, decision: Decision) -> Round:
    """Adds a decision to a hand entered by results. Refused if it and the hand's mark cannot both be true."""
    hand, decided = round.hand_at(place), _apply_decision(round, place, decision)
    mark = Choice.SURRENDER if hand.surrendered else hand.declared
    if mark is None or decision is Choice.SURRENDER:
        return decided
    try:
        return play_at(decided, place, mark)
    except Refused as refusal:
        raise Refused(Fault.MARK_RULES_IT_OUT, who=round.who(place), mark=mark) from refusal


def _apply_decision(round: Round, place: Place, decision: Decision) -> Round:
    # A hand that was aimed at may have been given a result already, which stays if it still can.
    told = round.hand_at(place).declared
    seat, hand = round.seats[place.seat], replace(round.hand_at(place), stood=False, declared=None, surrendered=False)
    match decision:
        case Choice.STAND:
            checks.check_stand(round.rules, hand)
            return round.with_hands(place, replace(hand, stood=True))
        case Choice.SPLIT:
            checks.check_split(round, seat, hand)
            return round.with_hands(place, Hand(hand.cards[:1], split=True), Hand(hand.cards[1:], split=True))
        case Choice.SURRENDER:
            checks.check_surrender(round.rules, hand)
            return round.with_hands(place, replace(hand, surrendered=True))
        case BuyCard(price):
            checks.check_purchase(round, seat, hand, price)
            round = round.with_hands(place, replace(hand, bought=(*hand.bought, price)))
        case Choice.DOUBLE | DoubleFor():
            added = decision.added if isinstance(decision, DoubleFor) else seat.stake
            checks.check_double(round, seat, hand, added)
            round = round.with_hands(place, replace(hand, doubled=True, added=None if added == seat.stake else added))
    return _declare(round, told) if told and allows(round, told) else round


def _stand_is_needless(round: Round) -> bool:
    if round.turn and len(round.hand_at(round.turn).cards) >= 2:
        return False
    place = just_ended(round)
    return round.phase is Phase.OVER or (place is not None and not round.hand_at(place).stood)


def _hand_to_mark(round: Round) -> Place:
    if round.turn is None:
        raise Refused(Fault.ALL_MARKED)
    return round.turn


def _declare(round: Round, declared: Declared) -> Round:
    if declared is Declared.NOT_BLACKJACK:
        return _call(round, Call.NO_BLACKJACK)
    if round.phase in _DEALERS_PHASES:
        return dealer.declare(round, declared)
    if round.by_cards or round.phase is Phase.OVER:
        raise not_now(round)
    place = _hand_to_mark(round)
    checks.check_declared(round, place, declared)
    if round.phase is Phase.SHOWDOWN and Hand(declared=declared).was_played:
        raise Refused(Fault.ENDED_BY_PEEK)
    return round.with_hands(place, replace(round.hand_at(place), declared=declared, surrendered=False))


def _insure(round: Round, index: int) -> Round:
    if not round.rules.may_insure:
        raise Refused(Fault.NO_INSURANCE)
    if round.phase is Phase.OVER or (round.by_cards and round.opening is not Phase.INSURANCE):
        raise Refused(Fault.INSURANCE_IS_CLOSED)
    return switch_insurance(round, index)


def switch_insurance(round: Round, index: int) -> Round:
    seat = round.seat_at(index)
    switched = replace(seat, insured=not seat.insured, amount=None)
    checks.check_chips_for(round, seat, switched.insurance, Fault.CANNOT_INSURE)
    return round.with_seat(index, switched)


def _call(round: Round, call: Call) -> Round:
    if round.phase is Phase.MARKING:
        return marking.call(round, call)
    match call:
        case Call.DEALER_BLACKJACK:
            return dealer.call_blackjack(round)
        case Call.NO_BLACKJACK:
            return _no_blackjack(round)
        case Call.NOBODY_ELSE if round.opening is Phase.INSURANCE:
            return replace(round, insurance_closed=True)
        case Call.NOBODY_ELSE if round.turn and round.dealer.is_blackjack:
            while round.turn:
                round = replace(_no_blackjack(round), aim=None)
            return round
    raise not_now(round)


def _no_blackjack(round: Round) -> Round:
    if round.opening is Phase.PEEK or round.asks_for_peek:
        return replace(round, peeked=True)
    if round.turn and round.dealer.is_blackjack and (not round.by_cards or round.phase is Phase.SHOWDOWN):
        return round.with_declared(round.turn, Declared.NOT_BLACKJACK)
    if round.phase in (Phase.DEALER_TOTAL, Phase.HOLE_CARD) and not round.waits_on_dealer:
        return replace(round, dealer=Hand(round.dealer.cards, Declared.NOT_BLACKJACK), peek_missed=False)
    raise not_now(round)
