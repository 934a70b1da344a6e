"""Puts a round as told, whether written down or edited, through the referee move by move."""

from dataclasses import replace
from typing import NamedTuple

from companion.game import checks, dealer, marking, referee
from companion.game.cards import Card
from companion.game.moves import DEALER, Call, Choice, Declared, Insure, Move, Place, WayOfEntry
from companion.game.refusal import Fault, Refused
from companion.game.round import Phase, Round


class Step(NamedTuple):
    before: Round
    move: Move


def finished(told: Round) -> Round:
    """Referees a complete round, in which every hand that did not end by itself stood."""
    return _replay_whole(told).result()


def steps(round: Round) -> list[Step]:
    """The players' moves in a finished round, each with the state it was made in. A seat's splits all come first."""
    return _replay_whole(round).steps


def in_play(told: Round) -> Round:
    """Referees a round as far as it goes. The turn returns to any hand that neither stood nor ended."""
    return _Replay(told, whole=False).result()


def _replay_whole(told: Round) -> "_Replay":
    seats = tuple(replace(seat, hands=tuple(replace(h, stood=True) for h in seat.hands)) for seat in told.seats)
    stopped = replace(told.dealer, stood=told.rules.dealer_is_free)
    replay = _Replay(replace(told, seats=seats, dealer=stopped, insurance_closed=True, peeked=True), whole=True)
    round = replay.round
    if round.phase is Phase.DEALER_DRAWS:
        raise Refused(Fault.DEALER_MUST_DRAW, final=round.dealer)
    if round.phase is not Phase.OVER:
        raise Refused(Fault.HOLE_CARD_MISSING if round.dealer.cards else Fault.DEALER_UNFINISHED)
    if round.entry is WayOfEntry.RESULTS:
        marking.check_marks(round)
    return replay


class _Replay:
    def __init__(self, told: Round, whole: bool) -> None:
        self.told = told
        self.whole = whole
        # The order in which cards landed changes no rule, so seats are always replayed one after another.
        entry = WayOfEntry.CARDS if told.by_cards else told.entry
        self.round = referee.open_round(told.rules, told.decks, told.seats, entry)
        self.steps: list[Step] = []
        self._opening()
        for index, seat in enumerate(told.seats):
            for hand_index, move in seat.moves():
                self._play_at(Place(index, hand_index), move)
        self._dealer()
        if whole and self.round.turn:
            raise Refused(Fault.HAND_UNFINISHED, who=self.round.who(self.round.turn))

    def result(self) -> Round:
        return replace(self.round, entry=self.told.entry, held=self.told.held)

    def _play(self, move: Move) -> None:
        self.round = referee.play(self.round, move)

    def _opening(self) -> None:
        told = self.told
        for card in told.dealer.cards[: told.rules.up_card]:
            self._play(card)
        if self.whole and self.round.phase is Phase.UP_CARD:
            raise Refused(Fault.DEALER_UNFINISHED)
        for index, seat in enumerate(told.seats):
            if seat.insured:
                self._play(Insure(index))
        begun = (
            hand.was_played or hand.stood or (hand.cards and told.entry is WayOfEntry.CARDS) for hand in told.hands()
        )
        under_way = told.peeked or any(begun)
        if self.round.phase is Phase.INSURANCE and (told.insurance_closed or under_way):
            self._play(Call.NOBODY_ELSE)
        if told.ended_by_peek and not told.peek_missed:
            self._play(Call.DEALER_BLACKJACK)
        elif (self.round.phase is Phase.PEEK and under_way) or (self.round.asks_for_peek and told.peeked):
            self._play(Call.NO_BLACKJACK)

    def _play_at(self, place: Place, move: Move) -> None:
        round = self.round
        if move is Declared.NOT_BLACKJACK:
            # It holds only for as long as the dealer has one.
            if self.told.dealer.is_blackjack:
                self.round = round.with_declared(place, move)
        elif move is Choice.STAND:
            self._stand(place)
        elif self.told.peek_missed and isinstance(move, Declared) and 0 < move.points < round.rules.min_stand:
            # A blackjack that the peek missed ends every hand wherever it has got to.
            self.round = round.with_declared(place, move)
        elif round.is_finished(place):
            raise self._ended_refusal(place, move)
        else:
            self.steps.append(Step(replace(round, aim=place), move))
            self.round = referee.play_at(round, place, move)

    def _stand(self, place: Place) -> None:
        round = self.round
        if round.is_finished(place) or round.hand_at(place).declared or not round.by_cards:
            return
        try:
            self.round = referee.play_at(round, place, Choice.STAND)
        except Refused:
            # A blackjack that the peek missed ends every hand wherever it has got to.
            if self.whole and not self.told.peek_missed:
                raise
        else:
            self.steps.append(Step(replace(round, aim=place), Choice.STAND))

    def _ended_refusal(self, place: Place, move: Move) -> Refused:
        round, hand = self.round, self.round.hand_at(place)
        if round.ended_by_peek:
            return Refused(Fault.PEEK_WOULD_HAVE_FOUND)
        if move is Choice.SPLIT and hand.is_split_ace and hand.cards[1:] == (Card.ACE,):
            # Two aces end by themselves just when they cannot be split again, and the check knows why not.
            checks.check_split(round, round.seats[place.seat], hand)
        return checks.ended_refusal(round, place)

    def _dealer(self) -> None:
        told = self.told.dealer
        for card in told.cards[self.told.rules.up_card :]:
            self.round = dealer.draw(self.round, card)
        round = self.round
        if self.told.entry is WayOfEntry.RESULTS:
            self.round = replace(round, dealer=told, marks_closed=self.told.marks_closed)
        elif self.told.ended_by_peek:
            self.round = replace(round, dealer=told, peek_missed=self.told.peek_missed)
        elif told.declared:
            # A total that the changed hands no longer allow is asked for again.
            aimed = replace(round, aim=DEALER)
            if referee.allows(aimed, told.declared):
                self.round = referee.play(aimed, told.declared)
        elif told.stood and len(told.cards) >= 2 and round.dealer_may_draw:
            self.round = dealer.stop(round)
