"""One round for a first-time dealer, in the table's own game. It goes through the real referee, and is never stored."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening import apply
from companion.evening.chips import orders
from companion.evening.chips.orders import Order
from companion.evening.controls import keyboard
from companion.evening.play.seating import open_table, usual_entry
from companion.evening.table import Table
from companion.game.cards import Card
from companion.game.moves import Call, Choice, Declared, Move, WayOfEntry
from companion.game.refusal import Refused
from companion.game.rules import Rules

_EAST, _SOUTH = 2, 3
_STAKES_NEEDED = 20  # so that the players can buy, and a dealer who banks can cover them
_BUY, _NOBODY_INSURES = do.Key("y"), do.Key("Enter")  # the screen sends these two as keys


class Lesson(Enum):
    DEAL = auto()
    UP_CARD = auto()
    FIRST_CARD = auto()
    DEALT_CARD = auto()
    SECOND_CARD = auto()
    INSURANCE = auto()
    PEEK = auto()
    STAND = auto()
    SURRENDER = auto()
    BUY = auto()
    TOWARDS_FIVE = auto()
    NEXT_PLAYER = auto()
    SLIP = auto()
    UNDO = auto()
    HIT = auto()
    DEALERS_FIRST_CARD = auto()
    HOLE_CARD = auto()
    DRAW = auto()
    DRAW_ON_SOFT_17 = auto()
    DRAW_FREELY = auto()
    DEALER_STOPS = auto()
    TOTAL = auto()
    FIVE_CARDS = auto()
    TOTAL_SLIP = auto()
    RIGHT_TOTAL = auto()
    DEALERS_TOTAL = auto()
    FIRST_MARK = auto()
    MARK_SLIP = auto()
    SETTLE = auto()
    PAYOUT = auto()


class Step(NamedTuple):
    """What is taught, and the one tap that moves on. The last waits for none. `meant` is what a slip gets wrong."""

    lesson: Lesson
    tap: do.Deal | do.Play | do.Mark | do.Settle | do.Key | do.Undo | None
    meant: Move | None = None


class Practice:
    """The steps of a round under these rules and this way of entry. The first name deals."""

    def __init__(self, rules: Rules, entry: WayOfEntry, names: tuple[str, str, str]) -> None:
        self.rules = _for_one_round(rules)
        self.entry = usual_entry(rules) if entry is WayOfEntry.NONE else entry
        self.names = names
        script = {WayOfEntry.TOTALS: _by_totals, WayOfEntry.RESULTS: _by_results}.get(self.entry, _by_cards)
        self.steps = (*script(self.rules, self.entry), Step(Lesson.PAYOUT, None))

    def table_at(self, step: int) -> tuple[Table, tuple[Order, ...]]:
        """The table and its orders once that many steps are done."""
        tables = [open_table(do.Open(self.names, self.rules, self.entry))]
        shown: tuple[Order, ...] = ()
        for revision, done in enumerate(self.steps[:step], start=1):
            action = keyboard.meaning(tables[-1], done.tap) if done.tap else None
            if isinstance(action, do.Undo):
                tables.pop()
            elif action:
                effect = apply.apply(tables[-1], action)
                shown = orders.after_entry(shown, tables[-1], effect, revision, seen=revision - 1)
                tables.append(effect.table)
        return tables[-1], shown

    def moves_on(self, step: int, tap: do.Tap) -> bool:
        """Whether this tap does what the step asks for, on the screen or on a keyboard."""
        table, wanted = self.table_at(step)[0], self.steps[step].tap
        action = keyboard.meaning(table, tap)
        if isinstance(wanted, do.Mark) and isinstance(action, do.Play):
            try:
                return apply.apply(table, action).table == self.table_at(step + 1)[0]
            except Refused:
                return False
        return wanted is not None and action == keyboard.meaning(table, wanted)


def _for_one_round(rules: Rules) -> Rules:
    """The rules, without money and without anything that would pass the deal, end the evening or stop the round."""
    usual = Rules()
    if rules.starting_chips < _STAKES_NEEDED * max(rules.min_stake, 2):
        rules = replace(
            rules, starting_chips=usual.starting_chips, min_stake=usual.min_stake, max_stake=usual.max_stake
        )
    if rules.for_stars:
        rules = replace(rules, stars=max(rules.stars, 2))
    return replace(rules, buy_in=usual.buy_in, rounds=0, rotate_every=0, rotate_on_blackjack=False)


def _play(lesson: Lesson, move: Move, meant: Move | None = None) -> Step:
    return Step(lesson, do.Play(str(move)), meant)


def _by_cards(rules: Rules, entry: WayOfEntry) -> Iterator[Step]:
    """East shows what is special about the game, and South's card is entered wrongly and taken back."""
    hits_soft_17 = rules.dealer_hits_soft_17 and not rules.dealer_is_free
    dealers = "A6A" if hits_soft_17 else "A52" if rules.may_insure else "972"
    first, hole, drawn = map(Card, dealers)
    surrenders = rules.may_surrender and not rules.five_card_win
    east = (Card.TWO, Card.THREE) if rules.five_card_win else (Card.KING, Card.SIX if surrenders else Card.TEN)
    south, meant = (Card.EIGHT, Card.FOUR), Card.SEVEN if surrenders else Card.FIVE
    as_dealt = entry is WayOfEntry.DEALT

    yield Step(Lesson.DEAL, do.Deal())
    if as_dealt:
        yield from (_play(Lesson.DEALT_CARD, hand[0]) for hand in (east, south))
    if rules.up_card:
        yield _play(Lesson.UP_CARD, first)
    if as_dealt:
        yield from (_play(Lesson.SECOND_CARD, hand[1]) for hand in (east, south))
    if rules.may_insure:
        yield Step(Lesson.INSURANCE, _NOBODY_INSURES)
    if rules.peek and (first is Card.ACE or not rules.up_card):
        yield _play(Lesson.PEEK, Call.NO_BLACKJACK)

    if not as_dealt:
        yield from (_play(Lesson.FIRST_CARD, east[0]), _play(Lesson.SECOND_CARD, east[1]))
    if rules.five_card_win:
        yield from (_play(Lesson.TOWARDS_FIVE, card) for card in (Card.FOUR, Card.TWO, Card.FIVE))
    else:
        yield _play(Lesson.SURRENDER, Choice.SURRENDER) if surrenders else _play(Lesson.STAND, Choice.STAND)

    if not as_dealt:
        yield from (_play(Lesson.NEXT_PLAYER, south[0]), _play(Lesson.SECOND_CARD, south[1]))
    if rules.may_buy:
        yield Step(Lesson.BUY, _BUY)
    yield from (_play(Lesson.SLIP, Card.SIX, meant), Step(Lesson.UNDO, do.Undo()), _play(Lesson.HIT, meant, meant))
    yield _play(Lesson.STAND, Choice.STAND)

    if not rules.up_card:
        yield _play(Lesson.DEALERS_FIRST_CARD, first)
    yield _play(Lesson.HOLE_CARD, hole)
    if rules.dealer_is_free:
        yield from (_play(Lesson.DRAW_FREELY, drawn), _play(Lesson.DEALER_STOPS, Choice.STAND))
    else:
        yield _play(Lesson.DRAW_ON_SOFT_17 if hits_soft_17 else Lesson.DRAW, drawn)


def _by_totals(rules: Rules, entry: WayOfEntry) -> Iterator[Step]:
    yield Step(Lesson.DEAL, do.Deal())
    if rules.peek and not rules.up_card:
        yield _play(Lesson.PEEK, Call.NO_BLACKJACK)
    yield _play(Lesson.FIVE_CARDS, Declared.FIVE_CARDS) if rules.five_card_win else _play(Lesson.TOTAL, Declared.TWENTY)
    if rules.may_buy:
        yield Step(Lesson.BUY, _BUY)
    yield _play(Lesson.TOTAL_SLIP, Declared.NINETEEN, Declared.SEVENTEEN)
    yield Step(Lesson.UNDO, do.Undo())
    yield _play(Lesson.RIGHT_TOTAL, Declared.SEVENTEEN)
    yield _play(Lesson.DEALERS_TOTAL, Declared.EIGHTEEN)


def _by_results(rules: Rules, entry: WayOfEntry) -> Iterator[Step]:
    yield Step(Lesson.FIRST_MARK, do.Mark(_EAST, Declared.WON))
    yield Step(Lesson.MARK_SLIP, do.Mark(_SOUTH, Declared.WON))
    yield Step(Lesson.UNDO, do.Undo())
    yield Step(Lesson.SETTLE, do.Settle())
