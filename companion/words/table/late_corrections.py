"""What a correction changes in an evening that has ended: the result and the money, since no chips move."""

from companion.evening.chips import ledger
from companion.evening.events import Effect
from companion.evening.money import house_pile, nets
from companion.evening.records import Record
from companion.evening.table import Table
from companion.words.amounts import clauses, signed
from companion.words.language import _
from companion.words.money import currency
from companion.words.people import name
from companion.words.table.orders import ChipLine


def lines(table: Table, old: Record, new: Record) -> list[ChipLine]:
    """A line for each player of the corrected round, and for anyone else whose result or money it changed."""
    taken_back = ledger.move_difference(table, new, old, moves_chips=False)
    before = house_pile.share_out(table, Effect(taken_back, record=old)).table
    were, are = _money(before), _money(table)
    said = []
    for person in table.people:
        id, who, was = person.id, name(table.names, person.id), before.person(person.id).net
        reasons = [_("was %(net)s", net=signed(was))] if was != person.net else []
        if were.get(id) != are.get(id):
            reasons.append(_("now %(amount)s, was %(before)s", amount=are[id], before=were[id]))
        if reasons:
            short = _("Result %(net)s", net=signed(person.net))
            whole = clauses([_("%(name)s ends on %(net)s", name=who, net=signed(person.net)), *reasons])
            said.append(ChipLine(id, short, whole, clauses(reasons), (person.net > was) - (person.net < was)))
        elif id in new.round.players:
            said.append(ChipLine(id, _("No change"), _("Nothing changes for %(name)s", name=who), "", 0))
    return said


def _money(table: Table) -> dict[int, str]:
    found = nets.nets(table) if table.rules.for_money else {}
    return {id: currency.signed(net.total, table.unit) for id, net in found.items()}
