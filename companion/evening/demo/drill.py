"""The drill: which hand to ask next, and what to remember at the end. All of it follows from the answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from companion.game.cards import Card, total_of
from companion.game.positions import Position
from companion.game.rules import Rules
from companion.odds import questions
from companion.odds.answers import NEARLY_EQUAL, Advice, Hint, Slip
from companion.odds.plays import CommonDecision, Play

SECONDS = 120
MOST_ANSWERS = 100
MOST_OWN = 8
_HANDS_BETWEEN = 2  # a missed hand and its return
_MOST_TRIES = 3
_TO_REMEMBER = 4
_TENS = (Card.TEN, Card.JACK, Card.QUEEN, Card.KING)


class Answer(NamedTuple):
    position: Position
    play: Play
    amount: int | None = None


class Judged(NamedTuple):
    """An answer, with the hint whose reason speaks against it if it is wrong."""

    position: Position
    chosen: Advice
    hint: Hint

    @property
    def cost(self) -> float:
        return self.hint.best.value - self.chosen.value

    @property
    def is_best(self) -> bool:
        return self.chosen == self.hint.best

    @property
    def is_right(self) -> bool:
        """Whether it is the best move, or so nearly equal that a hint would allow it."""
        return self.cost < NEARLY_EQUAL


@dataclass(frozen=True)
class Drill:
    """`own` is asked first. `seed` varies the rest, of which earlier drills have asked the first `passed`."""

    rules: Rules
    own: tuple[Position, ...] = ()
    answers: tuple[Answer, ...] = ()
    seconds: int = 0
    seed: int = 0
    passed: int = 0

    def hint(self, position: Position, against: Play | None = None) -> Hint | None:
        round = position.to_decide(self.rules)
        return questions.hint(round, against) if round else None

    @cached_property
    def judged(self) -> list[Judged]:
        """The answers, less any that these rules do not allow: a table may change its rules during a drill."""
        hints = ((answer, self.hint(answer.position, answer.play)) for answer in self.answers)
        return [
            Judged(answer.position, option, hint)
            for answer, hint in hints
            if hint
            for option in hint.options
            if (option.play, option.amount) == (answer.play, answer.amount)
        ]

    @cached_property
    def tries(self) -> dict[Position, list[Judged]]:
        """The answers to each hand, in the order in which the hands were first asked."""
        found = defaultdict(list)
        for each in self.judged:
            found[each.position].append(each)
        return dict(found)

    @cached_property
    def next_hand(self) -> Position | None:
        """None at the end. Once the time is up, only a missed hand that has not been back yet is asked."""
        if len(self.answers) >= MOST_ANSWERS:
            return None
        not_yet_back = (hand for hand in self.still_missed if len(self.tries[hand]) == 1)
        if self.seconds >= SECONDS:
            return next(not_yet_back, None)
        recent = [each.position for each in self.judged[-_HANDS_BETWEEN:]]
        due = (hand for hand in self.still_missed if hand not in recent and len(self.tries[hand]) < _MOST_TRIES)
        asked = {hand.points for hand in self.tries}
        fresh = (hand for hand in (*self.own, *self._common) if hand.points not in asked and hand.to_decide(self.rules))
        return next(due, None) or next(fresh, None) or next(not_yet_back, None)

    @property
    def still_missed(self) -> list[Position]:
        return [hand for hand, tries in self.tries.items() if not tries[-1].is_right]

    @property
    def right_first_time(self) -> int:
        return sum(tries[0].is_right for tries in self.tries.values())

    @property
    def to_remember(self) -> list[Judged]:
        """The costliest misses, those never put right first. With none, the first hands, which matter most."""
        firsts = [tries[0] for tries in self.tries.values()]
        missed = [each for each in firsts if not each.is_right]
        missed.sort(key=lambda each: (each.position not in self.still_missed, -each.cost))
        return (missed or firsts)[:_TO_REMEMBER]

    @property
    def following(self) -> "Drill":
        """The next drill: what is still missed or was not reached of their own, then on down the list."""
        own = (*self.still_missed, *(hand for hand in self.own if hand not in self.tries))
        passed = self.passed + sum(hand not in self.own for hand in self.tries)
        return Drill(self.rules, own[:MOST_OWN], seed=self.seed, passed=passed)

    @cached_property
    def _common(self) -> list[Position]:
        hands = _varied(questions.common_decisions(self.rules), Random(self.seed))
        start = self.passed % max(1, len(hands))
        return hands[start:] + hands[:start]


def own_hands(slips: Iterable[Slip], rules: Rules) -> tuple[Position, ...]:
    """The hands on which these mistakes cost most in all, of those that can be asked under these rules."""
    costs: dict[object, float] = defaultdict(float)
    hands: dict[object, Position] = {}
    for slip in slips:
        hand = Position(() if slip.played is Play.INSURE else slip.cards, slip.up_card)
        # A longer hand is asked as if it had been drawn to, and then nothing can be bought.
        was_buying = len(slip.cards) > 2 and Play.BUY in (slip.played, slip.best)
        if not was_buying and hand.to_decide(rules):
            hands.setdefault(hand.points, hand)
            costs[hand.points] += slip.cost
    return tuple(hands[key] for key in sorted(costs, key=lambda key: -costs[key]))[:MOST_OWN]


def _varied(decisions: Sequence[CommonDecision], chance: Random) -> list[Position]:
    """One hand for each, the costliest first, but putting off a total or a best play that has just been asked."""
    left = [(each.loss * chance.uniform(0.8, 1.2), each.best, chance.choice(each.examples)) for each in decisions]
    totals = Counter[object]()
    plays: list[Play] = []
    hands = []
    while left:
        recent = plays[-3:]
        first = max(left, key=lambda e: e[0] * 0.6 ** (totals[total_of(e[2].cards)] + recent.count(e[1])))
        left.remove(first)
        _, best, hand = first
        totals[total_of(hand.cards)] += 1
        plays.append(best)
        hands.append(_with_pictures(hand, chance))
    return hands


def _with_pictures(hand: Position, chance: Random) -> Position:
    """The hand with picture cards for some of its tens. Two tens stay a pair."""
    own, dealers = chance.choice(_TENS), chance.choice(_TENS)
    cards = tuple(own if card is Card.TEN else card for card in hand.cards)
    return Position(cards, dealers if hand.up_card is Card.TEN else hand.up_card)
