"""How an evening came out: the result's headline, and plain text for a group chat."""

from datetime import date
from fractions import Fraction
from typing import NamedTuple

from companion.evening.money import transfers
from companion.evening.money.nets import Net, nets
from companion.evening.records import Party
from companion.evening.standings import Ranked, standings, winners
from companion.evening.table import Person, Table
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.words import amounts
from companion.words.groups import league
from companion.words.language import _
from companion.words.money import counting, currency, payments
from companion.words.people import isolated, name
from companion.words.table import stars


def headline(table: Table) -> str:
    best = [isolated(person.name) for person in winners(table)]
    if not best:
        return _("Nothing was played") if table.ended else _("Nothing played yet")
    if table.ended and table.rules.for_stars:
        return stars.finish(table)
    if len(best) == 1:
        return _("%(name)s wins the evening", name=best[0]) if table.ended else _("%(name)s leads", name=best[0])
    if len(best) == sum(bool(person.played) for person in table.people):
        return _("Everyone is level")
    if table.ended:
        return _("%(names)s share the evening", names=amounts.listed(best))
    return _("%(names)s share the lead", names=amounts.listed(best))


def occasion(table: Table, day: date) -> str:
    parts = [league.day(day)]
    if table.rounds_played:
        parts.append(league.rounds(table.rounds_played))
    if table.rules.for_money:
        parts.append(currency.price(table.rules))
    return " · ".join(parts)


def cautions(table: Table) -> list[str]:
    """What the result leaves out, or goes by."""
    said = []
    if table.round:
        said.append(_("Round %(number)s is in play, and is not counted here.", number=amounts.written(table.number)))
    if table.entry is WayOfEntry.NONE:
        said.append(_("The chips keep the score, so this goes by the last count."))
    return said


def score_heading(rules: Rules) -> str:
    return _("Winnings") if rules.for_chips else _("Points")


def aside(table: Table, person: Person, is_unplaced: bool) -> str:
    """What stands under a name in the standings: why they have no place, and their chips."""
    said = [_("played no hand")] if is_unplaced else []
    if table.rules.for_chips:
        # Translators: under a name in the standings. `chips` is a number.
        said.append(_("holds %(chips)s", chips=amounts.written(person.chips)))
    if person.bought:
        # Translators: under a name in the standings. `chips` is a number.
        said.append(_("bought %(chips)s", chips=amounts.written(person.bought)))
    if person.bought and table.rules.for_money:
        # Translators: under a name in the standings: what all of this person's chips cost.
        said.append(_("in for %(amount)s", amount=currency.cost(table, person.handed)))
    return " · ".join(said)


class ChipDebts(NamedTuple):
    debts: list[str]
    notes: list[str]


def chip_debts(table: Table) -> ChipDebts:
    """Who owes whom in a game for plain chips, for a table that moved no real ones."""
    owed = transfers.in_chips(table)
    if not owed:
        return ChipDebts([_("Nobody owes anything.")], [])
    notes = [_("If real chips changed hands in play, this is paid already.")]
    if any(chips.denominator > 1 for _payer, _payee, chips in owed):
        notes.append(_("Part of a chip is in the score only: hand over the whole chips."))
    return ChipDebts([_chips_owed(table, *each) for each in owed], notes)


def _chips_owed(table: Table, payer: Party, payee: Party, chips: Fraction) -> str:
    values = {"payer": name(table.names, payer or 0), "payee": name(table.names, payee or 0)}
    if payer is None:
        return _("The house pile owes %(payee)s %(chips)s.", chips=amounts.chips(chips), **values)
    if payee is None:
        return _("%(payer)s owes the house pile %(chips)s.", chips=amounts.chips(chips), **values)
    return _("%(payer)s owes %(payee)s %(chips)s.", chips=amounts.chips(chips), **values)


def house_shares(table: Table) -> list[str]:
    """What the house pile came to, and who shares it."""
    if table.house_shares is None:
        how = _("Everyone who played shares that equally.")
    elif table.entry is WayOfEntry.NONE or table.rules.dealer_banks:
        how = _("Those whose piles are counted share that equally.")
    else:
        how = _("What the house pile wins or pays in a round is shared by those who dealt or played it.")
    return [counting.house_pile(table.house), how] if table.house else [how]


def for_a_chat(table: Table, day: date, sample: bool = False, title: str = "") -> str:
    worth = nets(table) if table.rules.for_money else {}
    above = [isolated(title) if title else "", _("A sample evening") if sample else ""]
    blocks = [
        [*filter(None, above), headline(table), occasion(table, day)],
        [_standing(table, ranked, worth.get(ranked.person.id)) for ranked in standings(table)],
    ]
    if table.rules.for_money:
        blocks += [house_shares(table)] if any(net.share for net in worth.values()) else []
        blocks.append(payments.for_a_chat(table))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _standing(table: Table, ranked: Ranked, net: Net | None) -> str:
    place, person = ranked
    won = ("+" if person.net > 0 and not table.rules.for_stars else "") + amounts.score(table.rules, person.net)
    line = (f"{place}. " if place else "– ") + _("%(name)s: %(winnings)s", name=isolated(person.name), winnings=won)
    return f"{line} ({currency.signed(net.total, table.unit)})" if net else line
