"""Draws the drill, wherever it was opened. Its address holds all that has happened in it, so nothing is stored."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import jsonify, render_template, request
from flask.typing import ResponseReturnValue

from companion.evening.demo.drill import MOST_ANSWERS, MOST_OWN, SECONDS, Answer, Drill, Judged, own_hands
from companion.evening.table import Person
from companion.game.positions import Position, parse_position
from companion.game.rules import HOUSE_RULES, Rules
from companion.odds import worker
from companion.odds.answers import Advice, Hint, Slip
from companion.odds.plays import Play
from companion.store.caches import reviews
from companion.store.evenings.evening import Evening
from companion.web import access
from companion.web.setup.setup_form import differences, nearest_preset
from companion.words import language
from companion.words.problem import Problem
from companion.words.setup import rules as rules_words
from companion.words.table import drill as drill_words

STATE_KEYS = ("seed", "first", "passed", "answer", "seconds", "next")
PATIENCE = 15.0  # seconds; there is nothing to show until the odds are ready
_ANSWER = re.compile(r"([^-]{1,60})-([a-z_]+)(\d{1,9})?")
_KEY_ORDER = (Play.DOUBLE, Play.BUY, Play.SPLIT, Play.SURRENDER, Play.INSURE, Play.NO_INSURANCE)


class Way(NamedTuple):
    label: str
    address: str


class Key(NamedTuple):
    """A move to choose. `answer` is empty where this hand does not allow it."""

    play: Play
    label: str
    answer: str
    is_best: bool
    is_chosen: bool


def other_keys() -> list[tuple[str, str]]:
    """The query, less the drill's own state."""
    return [(key, value) for key, value in request.args.items(multi=True) if key not in (*STATE_KEYS, "lang")]


def slips_of(evening: Evening, person: int | None) -> list[Slip]:
    reports = reviews.reports(evening)
    return [slip for _number, slip in reports[person].slips] if person in reports else []


def show(
    rules: Rules, back: Way, mistakes: Callable[[], Iterable[Slip]] = tuple, others: Sequence[tuple[Person, str]] = ()
) -> ResponseReturnValue:
    """The hand to decide, the last answer with its reason, or the end. `mistakes` is called only for a new drill.

    `others` are people whose own mistakes it could start with, each with the address for that.
    """
    language.use_terms(rules.words)
    with worker.time_limit(PATIENCE):
        if "seed" in request.args:
            drill = _from_query(rules)
        else:
            # Not at random: a request that finds the odds busy must ask for the same hand when it is repeated.
            drill = Drill(rules, own_hands(mistakes(), rules), seed=date.today().toordinal())
        shown = {"drill": drill, "rules": rules, "back": back, "others": others, "limit": SECONDS} | _stage(drill)
        if access.wants_json():
            return jsonify(html=render_template("drill/stage.html", **shown))
        return render_template("drill/page.html", game=_game(rules), **shown)


def _stage(drill: Drill) -> dict[str, Any]:
    judged = drill.judged[-1] if drill.judged and "next" not in request.args else None
    hand = judged.position if judged else drill.next_hand
    hint = judged.hint if judged else drill.hint(hand) if hand else None
    options = hint.options if hint else ()
    return {
        "fields": _fields(drill),
        "again": f"?{urlencode(_fields(drill.following))}",
        "judged": judged,
        "hand": hand,
        "stake": hand.played(drill.rules).seats[0].stake if hand and any(o.amount for o in options) else None,
        "keys": _keys(hand, hint, judged) if hand and hint else [],
    }


def _keys(hand: Position, hint: Hint, judged: Judged | None) -> list[Key]:
    """The rarer moves, then a card and Stand, which are always in the same place."""

    def key(play: Play, option: Advice | None) -> Key:
        label = drill_words.key(play, option.amount if option else None)
        answer = _token(Answer(hand, play, option.amount)) if option else ""
        return Key(play, label, answer, bool(judged and option == hint.best), bool(judged and option == judged.chosen))

    options = sorted(hint.options, key=lambda option: option.amount or 0)
    rarer = [key(play, option) for play in _KEY_ORDER for option in options if option.play is play]
    usual = (Play.HIT, Play.STAND) if hand.cards else ()
    return rarer + [key(play, next((option for option in options if option.play is play), None)) for play in usual]


def _game(rules: Rules) -> str:
    preset = nearest_preset(rules)
    changes = [key for key in differences(rules, preset) if HOUSE_RULES[key].affects_odds and key != "decks"]
    return " · ".join([rules_words.game(preset).label, *(rules_words.setting(k, getattr(rules, k)) for k in changes)])


def _fields(drill: Drill) -> list[tuple[str, object]]:
    """The query that leads back to this drill, but for the time that has passed."""
    own, answers = (("first", hand) for hand in drill.own), (("answer", _token(each)) for each in drill.answers)
    return [*other_keys(), ("seed", drill.seed), ("passed", drill.passed), *own, *answers]


def _token(answer: Answer) -> str:
    return f"{answer.position}-{answer.play}{answer.amount or ''}"


def _from_query(rules: Rules) -> Drill:
    own, answers = request.args.getlist("first"), request.args.getlist("answer")
    if len(own) > MOST_OWN or len(answers) > MOST_ANSWERS:
        raise Problem(drill_words.unreadable())
    drill = Drill(rules, tuple(map(parse_position, own)), tuple(map(_answer, answers)))
    return replace(drill, seconds=_number("seconds"), seed=_number("seed"), passed=_number("passed"))


def _answer(token: str) -> Answer:
    found = _ANSWER.fullmatch(token)
    if not found or found[2] not in list(Play):
        raise Problem(drill_words.unreadable())
    return Answer(parse_position(found[1]), Play(found[2]), int(found[3]) if found[3] else None)


def _number(key: str) -> int:
    return min(max(0, request.args.get(key, 0, type=int)), 1_000_000)
