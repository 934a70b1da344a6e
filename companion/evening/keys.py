"""What each key of a keyboard means at the table."""

from companion.evening import actions as do
from companion.evening.table import Table
from companion.game.cards import Card
from companion.game.moves import MOVES, Call, Choice, Declared, Insure, Move
from companion.game.round import Phase

_COMMON: dict[str, Move] = {
    "s": Choice.STAND,
    "d": Choice.DOUBLE,
    "p": Choice.SPLIT,
    "r": Choice.SURRENDER,
    "b": Call.DEALER_BLACKJACK,
    "n": Call.NO_BLACKJACK,
}
_CARDS = _COMMON | {card.lower(): card for card in Card} | {"1": Card.ACE, "t": Card.TEN, "0": Card.TEN}
# A total goes by its last digit.
_TOTALS = (
    _COMMON
    | {str(total.points % 10): total for total in Declared if 16 <= total.points <= 21}
    | {"a": Declared.BLACKJACK, "x": Declared.BUST, "f": Declared.FIVE_CARDS}
)
_NAMES: dict[type, str] = {
    do.SetPresence: "who is playing",
    do.EnterTotals: "the way of entry",
    do.Correct: "the correction",
    do.Void: "the voiding",
    do.End: "the end of the evening",
}


def meaning(table: Table, tap: do.Tap) -> do.Action | do.Undo | None:
    """None for a key that means nothing here."""
    if not isinstance(tap, do.Key):
        return tap
    key, round = tap.key.lower(), table.round
    if key in ("u", "backspace"):
        return do.Undo()
    if key == "enter":
        return do.Play(Call.NOBODY_ELSE.value) if round and round.phase is not Phase.OVER else do.Deal()
    move = (_TOTALS if table.by_totals else _CARDS).get(key)
    if round and round.phase is Phase.INSURANCE:
        move = MOVES.get(f"insure-{key}", move)
    elif key == "i" and table.by_totals:
        last = len(round.seats) - 1 if round else 0
        move = Insure(round.turn.seat if round and round.turn else last)
    return do.Play(str(move)) if move else None


def holds_up_the_queue(action: do.Action | do.Undo) -> bool:
    """Whether the taps behind this one would land on the wrong hand, were it refused."""
    move = MOVES.get(action.move) if isinstance(action, do.Play) else None
    return isinstance(move, Card | Declared) or move in (Choice.DOUBLE, Choice.SPLIT)


def action_name(action: do.Action) -> str:
    """Much as on its button, to say what was undone."""
    if isinstance(action, do.Play):
        move = MOVES[action.move]
        if isinstance(move, Card):
            return f"the {move.word}"
        return move.words if isinstance(move, Declared) else action.move.replace("-", " ")
    return _NAMES.get(type(action)) or str(action.__struct_config__.tag).replace("-", " ")
