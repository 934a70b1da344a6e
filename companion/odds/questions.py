"""All that the app asks of the analyser. NumPy loads with the first question, and not with this module.

The app imports only this module, `answers`, `plays`, `worker` and `teaching.reasons`. In a browser a second Python
answers (see `remote`), so arguments must be hashable, and answers must be made of plain values and the types in those
modules.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from companion.game.cards import Card
from companion.game.round import Round
from companion.game.rules import Rules
from companion.odds.answers import Advice, ChartFacts, Decision, Hint, RuleEffect, SeatReview
from companion.odds.plays import CommonDecision, Play

_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")


class Question(NamedTuple):
    function: Any  # one of those below
    args: tuple[object, ...]
    kwargs: tuple[tuple[str, object], ...]

    def work_out(self) -> Any:
        return self.function.__wrapped__(*self.args, **dict(self.kwargs))


_answerer: ContextVar[Callable[[Question], Any]] = ContextVar("answerer", default=Question.work_out)


@contextmanager
def answered_by(answerer: Callable[[Question], Any]) -> Iterator[None]:
    token = _answerer.set(answerer)
    try:
        yield
    finally:
        _answerer.reset(token)


def _question(function: Callable[_Arguments, _Answer]) -> Callable[_Arguments, _Answer]:
    @wraps(function)
    def ask(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Answer:
        return cast(_Answer, _answerer.get()(Question(ask, args, tuple(kwargs.items()))))

    return ask


@_question
def advise(round: Round) -> list[Advice]:
    from companion.odds.teaching import coach

    return coach.advise(round)


@_question
def hint(round: Round, against: Play | None = None) -> Hint | None:
    from companion.odds.teaching import hinting

    return hinting.hint(round, against)


@_question
def hint_for(
    rules: Rules,
    decks: int,
    cards: tuple[Card, ...],
    up_card: Card | None,
    plays: tuple[Play, ...] | None = None,
    against: Play | None = None,
) -> Hint | None:
    from companion.odds.teaching import hinting

    return hinting.hint_for(rules, decks, cards, up_card, plays, against)


@_question
def decisions(round: Round) -> tuple[Decision, ...]:
    from companion.odds.teaching import review

    return review.decisions(round)


@_question
def review(round: Round) -> tuple[SeatReview, ...]:
    from companion.odds.teaching import review

    return review.review(round)


@_question
def chart_facts(rules: Rules, decks: int | None = None) -> ChartFacts:
    from companion.odds import chart

    return chart.chart_facts(rules, decks)


@_question
def edge_of(rules: Rules, people: int = 2) -> float:
    from companion.odds import rule_effects

    return rule_effects.edge_of(rules, people)


@_question
def effects(rules: Rules, people: int = 2) -> list[RuleEffect]:
    from companion.odds import rule_effects

    return rule_effects.effects(rules, people)


@_question
def common_decisions(rules: Rules) -> tuple[CommonDecision, ...]:
    from companion.odds.teaching import common_decisions

    return common_decisions.common_decisions(rules)
