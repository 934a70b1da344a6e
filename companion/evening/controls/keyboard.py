"""What each key of a keyboard means at the table."""

from companion.evening import actions as do
from companion.evening.table import Table
from companion.game.cards import Card
from companion.game.checks import declarable
from companion.game.moves import BuyCard, Call, Choice, Declared, Insure, Move, WayOfEntry
from companion.game.ranking import BONUSES
from companion.game.round import Phase, Round

_COMMON: dict[str, Move] = {
    "s": Choice.STAND,
    "d": Choice.DOUBLE,
    "p": Choice.SPLIT,
    "r": Choice.SURRENDER,
    "b": Call.DEALER_BLACKJACK,
    "n": Call.NO_BLACKJACK,
}
_CARDS = _COMMON | {card.lower(): card for card in Card} | {"1": Card.ACE, "t": Card.TEN, "0": Card.TEN}
_KINDS = _COMMON | {"a": Declared.BLACKJACK, "f": Declared.FIVE_CARDS} | {b.keyboard_key: b.declared for b in BONUSES}
_RESULTS: dict[str, Move] = {
    **_KINDS,
    "w": Declared.WON,
    "l": Declared.LOST,
    "e": Declared.PUSHED,
    "n": Call.DEALER_STOOD,
}


def meaning(table: Table, tap: do.Tap) -> do.Action | do.Undo | None:
    """The action that a tap stands for at this table, or None for a key that means nothing here."""
    if not isinstance(tap, do.Key):
        return tap
    key, round = tap.key.lower(), table.on_felt
    entry = round.entry if round else table.entry
    if key in ("u", "backspace"):
        return do.Undo()
    if key == "enter":
        return _enter(table, entry)
    if key == "x" and entry is WayOfEntry.RESULTS:
        return do.Settle(dealer_bust=True)
    move = _move(table, round, entry, key)
    return do.Play(str(move)) if move else None


def _enter(table: Table, entry: WayOfEntry) -> do.Action:
    round = table.on_felt
    is_over = round is not None and round.phase is Phase.OVER
    if table.correction and (is_over or entry is WayOfEntry.RESULTS):
        return do.Confirm()
    if entry is WayOfEntry.RESULTS and not is_over:
        return do.Settle()
    return do.Play(Call.NOBODY_ELSE.value) if round and not is_over else do.Deal()


def _move(table: Table, round: Round | None, entry: WayOfEntry, key: str) -> Move | None:
    if round and round.phase is Phase.INSURANCE and key in list("123456789"):
        return Insure(int(key) - 1)
    # With every hand entered, a key for a seat means the last.
    seat = 0 if round is None else round.turn.seat if round.turn else len(round.seats) - 1
    if key == "y":
        return BuyCard(round.seats[seat].stake if round else table.stakes_of(table.next_dealer)[0])
    if entry in (WayOfEntry.CARDS, WayOfEntry.DEALT):
        return _CARDS.get(key)
    if entry is WayOfEntry.NONE:
        return None
    if key == "i":
        return Insure(seat)
    if entry is WayOfEntry.RESULTS:
        return _RESULTS.get(key)
    # A total goes by its last digit, and the higher of two wins it.
    totals = declarable(round.rules if round else table.rules, entry)
    return (_KINDS | {"x": Declared.BUST} | {str(t.points % 10): t for t in totals if t.is_total}).get(key)
