"""The blank score sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.game.moves import MOST_PLAYERS
from companion.game.rules import Rules
from companion.words.people import quoted
from companion.words.problem import Problem

_MOST_NAMES = MOST_PLAYERS + 1
_LONGEST_NAME = 30
_BLANK_COLUMNS = 6
_ROUNDS_ON_A_PAGE = 25


@dataclass(frozen=True)
class ScoreRow:
    round: int
    dealer: int | None
    """The dealer's column, when it can be known in advance."""
    deal_passes: bool


@dataclass(frozen=True)
class ScoreSheet:
    names: list[str]
    rows: list[ScoreRow]


def score_sheet(rules: Rules, given_names: Iterable[str]) -> ScoreSheet:
    names = [name for name in (" ".join(given.split()) for given in given_names) if name]
    if len(names) > _MOST_NAMES:
        raise Problem(f"A score sheet has room for {_MOST_NAMES} names, not {len(names)}.")
    if long := next((name for name in names if len(name) > _LONGEST_NAME), None):
        raise Problem(f"{quoted(long)} is too long: a name has at most {_LONGEST_NAME} characters.")
    turn = 0 if rules.rotate_on_blackjack else rules.rotate_every
    dealers_known = len(names) > 1 and not rules.rotate_on_blackjack
    rows = [
        ScoreRow(
            round=index + 1,
            dealer=(index // turn if turn else 0) % len(names) if dealers_known else None,
            deal_passes=bool(turn) and (index + 1) % turn == 0,
        )
        for index in range(min(rules.rounds or _ROUNDS_ON_A_PAGE, _ROUNDS_ON_A_PAGE))
    ]
    return ScoreSheet(names if len(names) > 1 else names + [""] * (_BLANK_COLUMNS - len(names)), rows)
