"""What the table decides for the evening as a whole."""

from dataclasses import replace

from companion.evening import actions as do
from companion.evening import events
from companion.evening.chips import bank
from companion.evening.events import Effect, Event
from companion.evening.faults import TableFault
from companion.evening.money import kitty, nets
from companion.evening.play import race, rotation, seating
from companion.evening.records import Handover
from companion.evening.table import Table
from companion.game.presets import parse_rules, spell_rules
from companion.game.refusal import Refused
from companion.game.rules import HOUSE_RULES, Rules


def apply(table: Table, action: do.Setting) -> Effect:
    match action:
        case do.Shuffle():
            return Effect(replace(table.between_rounds(), cards_used=0))
        case do.SetEntry():
            seating.check_entry(table.rules, action.entry)
            return Effect(replace(table.between_rounds(), entry=action.entry))
        case do.LowerStakes():
            return Effect(bank.lower_stakes(table))
        case do.Credit():
            return Effect(bank.give_credit(table), (events.CreditGiven(table.dealer.id),))
        case do.ChangeRules():
            return _change_rules(table.between_rounds(), parse_rules(action.changes, table.rules))
        case do.SetKitty():
            return Effect(kitty.answered(table, action.kitty))
        case do.NoteHandovers():
            return _note_handovers(table, action.handovers)
        case do.WithdrawHandover():
            return _withdraw_handover(table, action.handover)
        case do.End():
            if table.ended:
                raise Refused(TableFault.ENDED)
            return Effect(replace(table.between_rounds(), ended=True), (events.Ended(),))
        case do.Reopen():
            if not table.ended:
                raise Refused(TableFault.STILL_OPEN)
            return Effect(replace(table, ended=False), (events.Reopened(),))


def _change_rules(table: Table, rules: Rules) -> Effect:
    before, old = table, table.rules
    if rules.scoring != old.scoring:
        raise Refused(TableFault.SCORING_IS_FIXED, "scoring")
    if rules.for_stars != old.for_stars:
        raise Refused(TableFault.SCORING_IS_FIXED, "stars")
    if rules.stars != old.stars and race.is_won(replace(table, rules=rules)):
        raise Refused(TableFault.STARS_BELOW_EARNED, "stars", earned=race.most_stars(table))
    if rules.rounds != old.rounds and 0 < rules.rounds <= table.rounds_played:
        raise Refused(TableFault.LENGTH_BELOW_PLAYED, "rounds", played=table.rounds_played)
    seating.check_rules(rules)
    nets.check_change(table, rules)
    if rules.starting_chips != old.starting_chips and rules.for_chips:
        table = _hand_out_again(table, rules.starting_chips - old.starting_chips)
    effect = set_rules(table, rules)
    return effect._replace(table=kitty.after_new_rules(before, effect.table))


def set_rules(table: Table, rules: Rules) -> Effect:
    old = table.rules
    changes = tuple(
        (key, value)
        for key, value in spell_rules(rules).items()
        if getattr(rules, key) != getattr(old, key) and (rules.for_chips or not HOUSE_RULES[key].chips_only)
    )
    if not changes:
        raise Refused(TableFault.SAME_RULES)
    told: list[Event] = [events.RulesChanged(table.number, changes)]
    table = replace(table, rules=rules, least_decks=table.least_decks if rules.decks == old.decks else 1)
    if (rules.for_money, rules.currency) != (old.for_money, old.currency):
        table = replace(table, decimals=nets.decimals_for(rules))
    if 0 < rules.rotate_every <= table.stint.dealt:
        table = rotation.pass_deal(table, table.next_dealer)
        told.append(events.DealPassed(table.dealer.id))
    return Effect(table, tuple(told))


def _hand_out_again(table: Table, more: int) -> Table:
    if table.number > 1 or any(person.net for person in table.people):
        raise Refused(TableFault.CHIPS_ARE_HANDED_OUT, "starting_chips")
    people = (replace(p, chips=p.chips + more, handed=p.handed + more, pile=p.pile + more) for p in table.people)
    return replace(table, people=tuple(people))


def _note_handovers(table: Table, handovers: tuple[Handover, ...]) -> Effect:
    if not table.rules.for_money:
        raise Refused(TableFault.NO_MONEY)
    for handover in handovers:
        parties = {handover.payer, handover.payee}
        if len(parties) < 2 or handover.amount <= 0 or not parties <= {None, *table.names}:
            raise Refused(TableFault.NO_SUCH_HANDOVER)
    noted = tuple(events.HandoverNoted(handover, withdrawn=False) for handover in handovers)
    return Effect(replace(table, handovers=(*table.handovers, *handovers)), noted)


def _withdraw_handover(table: Table, handover: Handover) -> Effect:
    if handover not in table.handovers:
        raise Refused(TableFault.NO_SUCH_HANDOVER)
    kept = list(table.handovers)
    kept.remove(handover)
    return Effect(replace(table, handovers=tuple(kept)), (events.HandoverNoted(handover, withdrawn=True),))
