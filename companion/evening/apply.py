"""The one way an evening changes: `apply` takes an action, or refuses it and changes nothing."""

from dataclasses import replace

from companion.evening import actions as do
from companion.evening.chips import piles
from companion.evening.events import DecksChanged, Effect
from companion.evening.money import house_pile
from companion.evening.play import corrections, dealing, entering, seating, settings
from companion.evening.play.corrections import FindRecord
from companion.evening.table import Table
from companion.game.round import Phase


def apply(table: Table, action: do.Action, find_record: FindRecord = lambda number: None) -> Effect:
    """The effect of an action on the table, or Refused. Corrections use `find_record` to get a settled round."""
    effect = _act(table, action, find_record)
    if (correction := effect.table.correction) and correction.quick and correction.round.phase is Phase.OVER:
        effect = corrections.confirm(effect.table, "", find_record)
    effect = effect._replace(table=dealing.refresh_chips(effect.table))
    # An entry holds one record, so a round that a correction lets the dealer pay waits for the next tap.
    effect = effect if effect.record or effect.table.correction else dealing.settle_if_over(effect)
    return house_pile.share_out(table, effect)


def _act(table: Table, action: do.Action, find_record: FindRecord) -> Effect:
    if isinstance(action, do.InRound):
        return Effect(entering.enter(table, action))
    if isinstance(action, do.Rebooking):
        return corrections.rebook(table, action, find_record)
    if isinstance(action, do.Seating):
        return _follow_decks(table, seating.apply(table, action))
    if isinstance(action, do.Setting):
        return _follow_decks(table, settings.apply(table, action))
    if isinstance(action, do.Piles):
        return piles.apply(table, action)
    match action:
        case do.Deal():
            return Effect(dealing.deal(table))
        case do.SetStake():
            return Effect(entering.set_stake(table, action))
        case do.SetSpots():
            return Effect(entering.set_spots(table, action))
        case do.Misdeal():
            return dealing.misdeal(table, action.deal)
        case do.Correct():
            return Effect(corrections.begin(table, corrections.settled(table, action.number, find_record)))
        case do.Confirm():
            return corrections.confirm(table, action.note, find_record)
        case do.Cancel():
            return Effect(corrections.cancel(table))


def _follow_decks(before: Table, effect: Effect) -> Effect:
    table = effect.table
    if (table.decks, table.rules.shuffle) == (before.decks, before.rules.shuffle):
        return effect
    advice = [DecksChanged(table.decks)] if table.decks != before.decks else []
    return Effect(replace(table, cards_used=0), (*effect.events, *advice))
