"""Puts a round that was written down, or edited, through the referee move by move.

A draft is a `Round` that nobody has checked: it holds the hands as they lie on the table.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.game import checks, referee
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import Call, Choice, Declared, Insure, Move
from companion.game.orders import hand_name
from companion.game.refusal import Reason, Refused
from companion.game.round import Phase, Place, Round


class Step(NamedTuple):
    before: Round
    move: Move


def finished(draft: Round) -> Round:
    """The draft as a whole round, in which a hand that has not ended by itself stood."""
    return _whole(draft).round


def steps(round: Round) -> list[Step]:
    """The moves of a finished round, each with the state it was made in. A seat's splits all come first."""
    return _whole(round).steps


def in_play(draft: Round) -> Round:
    """The draft as far as it goes. A hand that neither stood nor ended is open again, and the turn returns to it."""
    replay = _Replay(draft, whole=False)
    round = replay.round
    for place in replay.stood_for:
        round = round.with_hands(place, replace(round.hand_at(place), stood=False))
    return round


def seat_moves(seat: Seat) -> Iterator[tuple[int, Move]]:
    """The moves that enter a seat, each with the index of the hand that takes it."""
    first, *others = seat.hands
    if others:
        yield from ((0, card) for card in first.cards[:1])
    for other in reversed(others):
        yield from ((0, card) for card in other.cards[:1])
        yield 0, Choice.SPLIT
    for index, hand in enumerate(seat.hands):
        yield from ((index, move) for move in _hand_moves(hand, already_dealt=1 if others else 0))


def _hand_moves(hand: Hand, already_dealt: int) -> Iterator[Move]:
    yield from hand.cards[already_dealt:2]
    if hand.doubled:
        yield Choice.DOUBLE
    yield from hand.cards[2:]
    if hand.surrendered:
        yield Choice.SURRENDER
    if hand.declared:
        yield hand.declared
    yield Choice.STAND


def _whole(draft: Round) -> "_Replay":
    replay = _Replay(replace(draft, insurance_closed=True, peeked=True), whole=True)
    if replay.round.phase is not Phase.OVER:
        dealer = replay.round.dealer
        if replay.round.phase is Phase.DEALER_DRAWS:
            raise Refused(Reason.DEALER_MUST_PLAY, f"The dealer has {dealer} and must draw.")
        missing = "total" if draft.by_totals else "hole card"
        raise Refused(Reason.DEALER_MUST_PLAY, f"The dealer’s {missing} is missing, and a result depends on it.")
    return replay


class _Replay:
    def __init__(self, draft: Round, whole: bool) -> None:
        self.draft = draft
        self.whole = whole
        self.round = referee.open_round(draft.rules, draft.decks, draft.seats, draft.by_totals)
        self.steps: list[Step] = []
        self.stood_for: list[Place] = []
        self._opening()
        for index, seat in enumerate(draft.seats):
            for hand_index, move in seat_moves(seat):
                if move is Choice.STAND:
                    self._close(Place(index, hand_index))
                else:
                    self._play_at(Place(index, hand_index), move)
        self._dealer()

    def _play(self, move: Move) -> None:
        self.steps.append(Step(self.round, move))
        self.round = referee.play(self.round, move)

    def _opening(self) -> None:
        draft = self.draft
        for card in draft.dealer.cards[:1]:
            self._play(card)
        if self.whole and self.round.phase is Phase.UP_CARD:
            raise Refused(Reason.DEALER_MUST_PLAY, "The dealer’s up card is missing.")
        for index, seat in enumerate(draft.seats):
            if seat.insured:
                self._play(Insure(index))
        under_way = draft.peeked or any(hand.cards for hand in draft.hands())
        if self.round.phase is Phase.INSURANCE and (draft.insurance_closed or under_way):
            self._play(Call.NOBODY_ELSE)
        called = draft.dealer.declared is Declared.BLACKJACK
        if (draft.ended_by_peek or called) and not draft.peek_missed:
            self._play(Call.DEALER_BLACKJACK)
        elif self.round.phase is Phase.PEEK and under_way:
            self._play(Call.NO_BLACKJACK)

    def _play_at(self, place: Place, move: Move) -> None:
        turn = self.round.turn
        if turn and turn < place:
            raise self._unfinished(turn)
        if turn != place:
            who, hand = hand_name(self.round, place), self.round.hand_at(place)
            if self.round.ended_by_peek:
                message = f"The peek would have found the dealer’s blackjack before {who} played."
                raise Refused(Reason.PEEK_MISSED_BLACKJACK, message)
            if move is Choice.SPLIT and hand.is_split_ace and hand.cards[1:] == (Card.ACE,):
                # Two aces end by themselves just when they cannot be split again, and the check knows why not.
                checks.check_split(self.round, self.round.seats[place.seat], hand)
            raise Refused(Reason.IMPOSSIBLE_HAND, f"{who} had {self._why_ended(hand)}, and could play no further.")
        if self.draft.peek_missed and self.draft.by_totals and move is Declared.NOT_BLACKJACK:
            self.round = replace(self.round, dealer=self.draft.dealer, peek_missed=True)
        self._play(move)

    def _why_ended(self, hand: Hand) -> str:
        if hand.doubled:
            return "the one card of a double"
        if self.round.wins_by_five_cards(hand):
            return "five cards"
        return "the one card of a split ace" if hand.is_split_ace and hand.total.points < 21 else str(hand)

    def _close(self, place: Place) -> None:
        if self.round.turn != place:
            return
        if referee.allows(self.round, Choice.STAND):
            self._play(Choice.STAND)
            if not self.draft.hand_at(place).stood:
                self.stood_for.append(place)
        elif self.whole:
            raise self._unfinished(place)

    def _unfinished(self, place: Place) -> Refused:
        missing = "a total" if self.round.by_totals else "a card"
        return Refused(Reason.IMPOSSIBLE_HAND, f"{hand_name(self.round, place)} is missing {missing}.")

    def _dealer(self) -> None:
        dealer = self.draft.dealer
        if self.round.turn and (dealer.cards[1:] or (dealer.declared and not dealer.is_blackjack)):
            raise self._unfinished(self.round.turn)
        for card in dealer.cards[1:]:
            self.round = referee.draw_for_dealer(self.round, card)
        if self.draft.peek_missed and self.draft.ended_by_peek:
            self.round = replace(self.round, dealer=dealer, peek_missed=True)
        elif dealer.declared and self.round.phase is Phase.DEALER_TOTAL:
            self._play(dealer.declared)
