"""The one way an evening changes: `apply` takes an action, or refuses it and changes nothing."""

from collections.abc import Callable
from dataclasses import replace

from companion.evening import actions as do
from companion.evening import amending, bank, dealing, seating
from companion.evening.table import Effect, Record, Table
from companion.game.amounts import counted
from companion.game.refusal import Reason, Refused
from companion.game.rules import HOUSE_RULES, Rules

FindRecord = Callable[[int], Record | None]


def apply(table: Table, action: do.Action, find_record: FindRecord = lambda number: None) -> Effect:
    """Only an amendment needs `find_record`, which gives a settled round by its number."""
    if isinstance(action, do.InRound):
        effect = Effect(dealing.enter(table, action))
    elif isinstance(action, do.Amendment):
        record = find_record(action.number)
        if record is None:
            raise Refused(Reason.BAD_INPUT, f"Round {action.number:,} has not been settled.")
        # An entry holds one record, so a round that now could settle waits for the next tap.
        effect = amending.amend(table, record, action)
        return replace(effect, table=dealing.refresh_seats(effect.table))
    elif isinstance(action, do.Seating):
        effect = seating.apply(table, action)
        effect = _follow_decks(table, replace(effect, table=dealing.refresh_seats(effect.table)))
    elif isinstance(action, do.Setting):
        effect = _follow_decks(table, _set(table, action))
    elif isinstance(action, do.SetStake):
        effect = Effect(dealing.set_stake(table, table.person(action.person), action.stake))
    elif isinstance(action, do.Deal):
        effect = Effect(dealing.deal(table))
    else:
        effect = dealing.misdeal(table)
    return dealing.settle_if_over(effect)


def _set(table: Table, action: do.Setting) -> Effect:
    match action:
        case do.Shuffle():
            return Effect(replace(table.between_rounds(), cards_used=0))
        case do.EnterTotals():
            return Effect(replace(table.between_rounds(), by_totals=action.on))
        case do.HideTotals():
            return Effect(replace(table, hide_totals=action.on))
        case do.LowerStakes():
            return Effect(bank.lower_stakes(table))
        case do.Credit():
            return Effect(bank.give_credit(table), words=f"{table.dealer.name} deals on credit.")
        case do.ChangeRules():
            return _change_rules(table, action.rules)
        case do.End():
            if table.ended:
                raise Refused(Reason.OUT_OF_TURN, "The evening has ended already.")
            return Effect(replace(table.between_rounds(), ended=True), words="The evening ends.")
        case do.Reopen():
            if not table.ended:
                raise Refused(Reason.OUT_OF_TURN, "The evening is still open.")
            return Effect(replace(table, ended=False), words="One more round.")


def _change_rules(table: Table, rules: Rules) -> Effect:
    table.between_rounds()
    if rules.scoring != table.rules.scoring:
        raise Refused(Reason.HOUSE_RULE, "An evening is scored one way throughout. Start a new one.", "scoring")
    seating.check_rules(rules)
    changes = [
        rule.sentence(getattr(rules, key))
        for key, rule in HOUSE_RULES.items()
        if getattr(rules, key) != getattr(table.rules, key) and (rules.for_chips or not rule.chips_only)
    ]
    if not changes:
        raise Refused(Reason.BAD_INPUT, "These are the rules already.")
    words = f"New rules from round {table.number:,}. {' '.join(changes)}"
    table = replace(table, rules=rules, least_decks=table.least_decks if rules.decks == table.rules.decks else 1)
    if 0 < rules.rotate_every <= table.dealt:
        table = seating.pass_deal(table, table.next_dealer)
        words += f" The deal passes to {table.dealer.name}."
    return Effect(table, words=words)


def _follow_decks(before: Table, effect: Effect) -> Effect:
    table = effect.table
    if (table.decks, table.rules.shuffle) == (before.decks, before.rules.shuffle):
        return effect
    advice = f" Use {counted(table.decks, 'deck')} from now on." if table.decks != before.decks else ""
    return Effect(replace(table, cards_used=0), words=effect.words + advice)
