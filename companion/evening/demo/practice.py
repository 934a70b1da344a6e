"""One set round for a first-time dealer. It goes through the real referee, and is never stored."""

from enum import Enum, auto
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.chips import orders
from companion.evening.chips.orders import Order
from companion.evening.controls import keyboard
from companion.evening.play.seating import open_table
from companion.evening.table import Table
from companion.game.cards import Card
from companion.game.moves import Choice
from companion.game.rules import Rules


class Lesson(Enum):
    DEAL = auto()
    UP_CARD = auto()
    FIRST_CARD = auto()
    SECOND_CARD = auto()
    STAND = auto()
    NEXT_PLAYER = auto()
    SLIP = auto()
    UNDO = auto()
    HIT = auto()
    HOLE_CARD = auto()
    DRAW = auto()
    PAYOUT = auto()


class Step(NamedTuple):
    """What is taught, and the one tap that moves on. The last step waits for none."""

    lesson: Lesson
    tap: do.Deal | do.Play | do.Undo | None


MEANT = Card.FIVE  # the card that the slip gets wrong
STEPS = (
    Step(Lesson.DEAL, do.Deal()),
    Step(Lesson.UP_CARD, do.Play(Card.NINE)),
    Step(Lesson.FIRST_CARD, do.Play(Card.KING)),
    Step(Lesson.SECOND_CARD, do.Play(Card.TEN)),
    Step(Lesson.STAND, do.Play(Choice.STAND)),
    Step(Lesson.NEXT_PLAYER, do.Play(Card.EIGHT)),
    Step(Lesson.SECOND_CARD, do.Play(Card.FOUR)),
    Step(Lesson.SLIP, do.Play(Card.SIX)),
    Step(Lesson.UNDO, do.Undo()),
    Step(Lesson.HIT, do.Play(MEANT)),
    Step(Lesson.STAND, do.Play(Choice.STAND)),
    Step(Lesson.HOLE_CARD, do.Play(Card.SEVEN)),
    Step(Lesson.DRAW, do.Play(Card.TWO)),
    Step(Lesson.PAYOUT, None),
)


def table_at(step: int, names: tuple[str, str, str]) -> tuple[Table, tuple[Order, ...]]:
    """The table and its orders once that many steps are done. The first name deals."""
    tables = [open_table(do.Open(names, Rules(rotate_every=0)))]
    shown: tuple[Order, ...] = ()
    for revision, (_, tap) in enumerate(STEPS[:step], start=1):
        if isinstance(tap, do.Undo):
            tables.pop()
        elif tap:
            effect = apply.apply(tables[-1], tap)
            shown = orders.after_entry(shown, tables[-1], effect, revision, seen=revision - 1)
            tables.append(effect.table)
    return tables[-1], shown


def moves_on(step: int, table: Table, tap: do.Tap) -> bool:
    wanted = STEPS[step].tap
    return wanted is not None and keyboard.meaning(table, tap) == wanted
