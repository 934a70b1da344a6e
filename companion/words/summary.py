"""How an evening came out: the result's headline, and plain text for a group chat."""

from datetime import date
from fractions import Fraction

from companion.evening import settling
from companion.evening.money import Net, nets
from companion.evening.records import Purpose
from companion.evening.standings import Ranked, standings, winners
from companion.evening.table import Table
from companion.evening.transfers import Party
from companion.words import amounts, language, money
from companion.words.language import _, ngettext
from companion.words.people import isolated, name


def headline(table: Table) -> str:
    best = [isolated(person.name) for person in winners(table)]
    if not best:
        return _("Nothing was played") if table.ended else _("Nothing played yet")
    if len(best) == 1:
        return _("%(name)s wins the evening", name=best[0]) if table.ended else _("%(name)s leads", name=best[0])
    if len(best) == sum(bool(person.played) for person in table.people):
        return _("Everyone is level")
    if table.ended:
        return _("%(names)s share the evening", names=amounts.listed(best))
    return _("%(names)s share the lead", names=amounts.listed(best))


def occasion(table: Table, day: date) -> str:
    from babel.dates import format_date

    parts = [format_date(day, "long", "en_GB" if language.code() == "en" else language.code())]
    if count := table.rounds_played:
        parts.append(ngettext("%(count)s round", "%(count)s rounds", count, count=amounts.written(count)))
    if table.rules.for_money:
        parts.append(money.price(table.rules, table.rules.starting_chips))
    return " · ".join(parts)


def chips_owed(table: Table, payer: Party, payee: Party, chips: Fraction) -> str:
    values = {"payer": name(table.names, payer or 0), "payee": name(table.names, payee or 0)}
    if payer is None:
        return _("The house pile owes %(payee)s %(chips)s.", chips=amounts.chips(chips), **values)
    if payee is None:
        return _("%(payer)s owes the house pile %(chips)s.", chips=amounts.chips(chips), **values)
    return _("%(payer)s owes %(payee)s %(chips)s.", chips=amounts.chips(chips), **values)


def house_pile(table: Table) -> str:
    if table.house > 0:
        return _("The house pile has won %(chips)s.", chips=amounts.chips(table.house))
    return _("The house pile has paid out %(chips)s.", chips=amounts.chips(-table.house))


def for_a_chat(table: Table, day: date, sample: bool = False) -> str:
    worth = nets(table) if table.rules.for_money else {}
    blocks = [
        [*([_("A sample evening")] if sample else []), headline(table), occasion(table, day)],
        [_standing(table, ranked, worth.get(ranked.person.id)) for ranked in standings(table)],
    ]
    if table.rules.for_money:
        blocks += [[house_pile(table), _("Everyone who played shares that equally.")]] if table.house else []
        blocks.append(_payments(table))
    return "\n\n".join("\n".join(block) for block in blocks)


def _standing(table: Table, ranked: Ranked, net: Net | None) -> str:
    place, person = ranked
    won = ("+" if person.net > 0 else "") + (amounts.chips if table.rules.for_chips else amounts.points)(person.net)
    line = (f"{place}. " if place else "– ") + _("%(name)s: %(winnings)s", name=isolated(person.name), winnings=won)
    return f"{line} ({money.signed(net.total, table.rules.currency)})" if net else line


def _payments(table: Table) -> list[str]:
    lines = []
    for handover, noted in settling.payments(table):
        said = money.payment(table.names, handover)
        paid = noted and handover.purpose in (Purpose.CASH_OUT, Purpose.CLOSING)
        # Translators: after a sentence such as "North pays East €2.00."
        lines.append(_("%(payment)s (paid)", payment=said) if paid else said)
    return lines if settling.still_owed(table) else [*lines, _("Nobody owes anything.")]
