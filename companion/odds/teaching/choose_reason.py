"""Chooses the reason why the best move beats another. A figure is quoted only where it speaks for the best move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from companion.game import ranking
from companion.game.cards import Card, total_of
from companion.game.ranking import TRICK, Kind
from companion.game.rules import Rules
from companion.odds.answers import Advice
from companion.odds.plays import Play
from companion.odds.teaching.reasons import Chance, Reason, Why

_WEAK_DEALER = 0.33  # the chance of going over; 2 to 6 reach it in a usual game
_CLEAR_GAP = 0.01  # two chances that are compared must differ once they are rounded to hundredths
_WORTH_QUOTING = 0.05

_Found = Iterator[tuple[Why, tuple[Chance, ...]]]


@dataclass(frozen=True)
class Facts:
    rules: Rules
    cards: tuple[Card, ...]
    chances: Mapping[Chance, float]
    best: Advice
    other: Advice | None

    def more_often(self, first: Chance, second: Chance) -> bool:
        return self.chances[first] - self.chances[second] > _CLEAR_GAP

    def other_is(self, *plays: Play) -> bool:
        return self.other is not None and self.other.play in plays

    @property
    def dealer_is_weak(self) -> bool:
        return self.rules.up_card and self.chances[Chance.DEALER_BUSTS] >= _WEAK_DEALER

    @property
    def least_losing(self) -> Chance:
        """Of standing and hitting, the chance of losing that is the smaller."""
        if total_of(self.cards).points < self.rules.min_stand:
            return Chance.HIT_LOSES
        return min(Chance.HIT_LOSES, Chance.STAND_LOSES, key=self.chances.__getitem__)


def choose(facts: Facts) -> Reason:
    """The first reason that holds. Where no single chance tells the story, it is the best move's lead on average."""
    why, quoted = next(_that_hold(facts), (Why.WORTH_MORE, ()))
    lead = facts.best.value - facts.other.value if facts.other else 0
    return Reason(why, tuple((chance, facts.chances[chance]) for chance in quoted), lead)


def _that_hold(facts: Facts) -> _Found:
    best, other = facts.best, facts.other
    if other and other.play is best.play and (other.amount or 0) > (best.amount or 0) > 0:
        return  # no reason to stake more is a reason to stake less
    if facts.other_is(Play.SURRENDER):
        yield Why.WORTH_PLAYING, ()
    match best.play:
        case Play.STAND:
            yield from _to_stand(facts)
        case Play.HIT:
            yield from _to_hit(facts)
        case Play.DOUBLE | Play.BUY:
            yield from _to_raise(facts)
        case Play.SPLIT:
            yield from _to_split(facts)
        case Play.SURRENDER if facts.chances[facts.least_losing] > 0.55:
            yield Why.HOPELESS, (facts.least_losing,)


def _to_stand(facts: Facts) -> _Found:
    chances = facts.chances
    if chances[Chance.STAND_WINS] >= 0.55:
        yield Why.STRONG_HAND, (Chance.STAND_WINS,)
    if facts.other_is(Play.SPLIT):
        yield from _to_keep_the_pair(facts)
    if facts.dealer_is_weak and chances[Chance.CARD_BUSTS] >= 0.25:
        yield Why.DEALER_MAY_BUST, (Chance.DEALER_BUSTS, Chance.CARD_BUSTS)
    if chances[Chance.CARD_BUSTS] >= 0.5:
        yield Why.CARD_IS_RISKY, (Chance.CARD_BUSTS,)
    if facts.more_often(Chance.HIT_LOSES, Chance.STAND_LOSES):
        yield Why.STANDING_LOSES_LESS, (Chance.STAND_LOSES, Chance.HIT_LOSES)


def _to_hit(facts: Facts) -> _Found:
    if facts.other_is(Play.SPLIT):
        yield from _to_keep_the_pair(facts)
    elif facts.other_is(Play.DOUBLE, Play.BUY):
        if facts.more_often(Chance.HIT_LOSES, Chance.HIT_WINS):
            yield Why.TOO_WEAK_TO_RAISE, (Chance.HIT_LOSES, Chance.HIT_WINS)
        if facts.other_is(Play.DOUBLE) and facts.chances[Chance.WANTS_ANOTHER] >= _WORTH_QUOTING:
            yield Why.ONE_CARD_IS_TOO_FEW, (Chance.WANTS_ANOTHER,)
    else:
        yield from _not_to_stand(facts)


def _not_to_stand(facts: Facts) -> _Found:
    chances, (points, soft) = facts.chances, total_of(facts.cards)
    busts, loses = chances[Chance.CARD_BUSTS], chances[Chance.STAND_LOSES]
    if facts.rules.five_card_win and len(facts.cards) == TRICK - 1:
        if not busts:
            yield Why.FIFTH_CARD_IS_SAFE, ()
        if facts.other:
            yield Why.FIFTH_CARD, (Chance.CARD_FITS,)
    if not facts.other:
        yield Why.MAY_NOT_STAND, ()
    if not busts and points <= 17:
        yield Why.ACE_PROTECTS if soft else Why.CANNOT_BUST, ()
    if 0 < busts < 0.45 and loses >= 0.55:
        yield Why.CARD_IS_FAIRLY_SAFE, (Chance.STAND_LOSES, Chance.CARD_BUSTS)
    if loses >= 0.65 and facts.more_often(Chance.STAND_LOSES, Chance.HIT_LOSES):
        yield Why.TOO_WEAK_TO_STAND, (Chance.STAND_LOSES,)
    if facts.more_often(Chance.HIT_WINS, Chance.STAND_WINS):
        yield Why.CARD_WINS_MORE, (Chance.HIT_WINS, Chance.STAND_WINS)
    if facts.more_often(Chance.STAND_LOSES, Chance.HIT_LOSES):
        yield Why.CARD_LOSES_LESS, (Chance.HIT_LOSES, Chance.STAND_LOSES)
    yield from _to_go_for_five(facts)


def _to_raise(facts: Facts) -> _Found:
    doubles = facts.best.play is Play.DOUBLE
    wins, loses = (Chance.DOUBLE_WINS, Chance.DOUBLE_LOSES) if doubles else (Chance.HIT_WINS, Chance.HIT_LOSES)
    # Where the dealer collects double, a hand can win more often and still lose on average.
    if facts.more_often(wins, loses) and facts.best.value > 0:
        yield Why.WORTH_RAISING, (wins, loses)
    if facts.other_is(Play.SPLIT):
        yield from _to_keep_the_pair(facts)
    if not doubles and facts.other and facts.other.play is Play.HIT and facts.other.value <= 0:
        # More on a hand that loses on average can gain only by what it allows later.
        yield Why.KEEPS_BUYING_OPEN, ()
    if not doubles:
        yield from _to_go_for_five(facts)


def _to_go_for_five(facts: Facts) -> _Found:
    pay_extra = facts.rules.five_card_win and ranking.row_for(facts.rules, Kind.FIVE_CARDS).net > 1
    if pay_extra and facts.chances[Chance.MAKES_FIVE] >= _WORTH_QUOTING:
        yield Why.FIVE_CARDS_PAY, (Chance.MAKES_FIVE,)


def _to_split(facts: Facts) -> _Found:
    if facts.cards[0] is Card.ACE:
        yield Why.TWO_ACES, (Chance.CARD_IS_TEN,)
    if facts.dealer_is_weak and facts.best.value > 0 and not facts.other_is(Play.DOUBLE, Play.BUY):
        yield Why.TWO_AGAINST_A_WEAK_CARD, (Chance.DEALER_BUSTS,)
    if facts.chances[facts.least_losing] >= 0.55:
        yield Why.BAD_TOGETHER, (facts.least_losing,)
    yield Why.BETTER_APART, ()


def _to_keep_the_pair(facts: Facts) -> _Found:
    assert facts.other
    yield Why.TWO_LOSING_HANDS if facts.other.value < 0 and facts.best.value < 0 else Why.BETTER_TOGETHER, ()
