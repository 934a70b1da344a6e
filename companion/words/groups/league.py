"""What is said of groups: their seasons, tables, records and debts."""

from datetime import date, datetime
from fractions import Fraction

from babel.dates import format_date
from babel.numbers import format_percent

from companion.evening.groups.group import Group, GroupFault
from companion.evening.groups.league import Feat, Record
from companion.evening.groups.summary import CHIPS, POINTS, SCORES, STARS, Past
from companion.evening.money import nets
from companion.evening.money.debts import Debt
from companion.game.refusal import Faults
from companion.words import amounts, language
from companion.words.language import N_, _, ngettext
from companion.words.money import currency
from companion.words.people import isolated

SENTENCES: dict[Faults, str] = {
    GroupFault.NO_TITLE: N_("Give it a name."),
    GroupFault.TITLE_TOO_LONG: N_("That has %(length)s characters, and the most is %(most)s."),
    GroupFault.GROUP_NAME_TAKEN: N_("There is a group called %(name)s already."),
    GroupFault.IN_THE_GROUP_ALREADY: N_("The group has that name already, for %(name)s."),
    GroupFault.NOT_IN_THE_GROUP: N_("Nobody in this group is called %(name)s."),
    GroupFault.GROUP_FULL: N_("A group can have %(most)s people at most."),
    GroupFault.SAT_TOGETHER: N_("%(name)s and %(other)s played in the same evening, so they are two people."),
    GroupFault.SEATED_TWICE: N_("In this group, %(name)s and %(other)s are the same person."),
    GroupFault.TOO_MANY_SEASONS: N_("A group can have %(most)s seasons at most."),
}
_FEATS = {
    # Translators: this and the next five name a group's records.
    Feat.BEST_NIGHT: N_("Best night"),
    Feat.WORST_NIGHT: N_("Worst night"),
    Feat.WINS_IN_A_ROW: N_("Longest winning streak"),
    Feat.AHEAD_IN_A_ROW: N_("Longest run in profit"),
    Feat.MOST_EVENINGS: N_("Most evenings"),
    Feat.LONGEST_EVENING: N_("Longest evening"),
}
_MOST_HOLDERS_NAMED = 3


def no_such_group() -> str:
    return _("There is no such group. It may have been deleted.")


def debts_half_paid() -> str:
    return _(
        "This evening took over earlier debts and is partly paid, so deleting it would lose them. "
        "On its result, first tick the other payments, or move those debts back."
    )


def day(moment: date, length: str = "long") -> str:
    return format_date(moment, length, amounts.locale())


def day_and_time(moment: datetime) -> str:
    return _("%(day)s, %(time)s", day=day(moment), time=amounts.time_of_day(moment.isoformat()))


def evening(past: Past) -> str:
    when = day(past.started, "medium")
    return f"{isolated(past.title)} · {when}" if past.title else when


def evenings(count: int) -> str:
    return ngettext("%(count)s evening", "%(count)s evenings", count, count=amounts.written(count))


def rounds(count: int) -> str:
    return ngettext("%(count)s round", "%(count)s rounds", count, count=amounts.written(count))


def period(group: Group, season: int | None) -> str:
    if season is None:
        return _("All time")
    return isolated(group.seasons[season - 1].name) or _("Season %(number)s", number=season)


def unit(code: str) -> str:
    return {POINTS: _("Points"), STARS: _("Stars"), CHIPS: _("Chips")}.get(code, code)


def net_headings(code: str) -> tuple[str, str]:
    """What a table calls a total in this unit, and its average."""
    return (_("Stars"), _("Stars an evening")) if code == STARS else (_("Net"), _("Net an evening"))


def size(net: int, unit: str) -> float:
    """A net as a number of chips, points, stars or whole units of the currency."""
    return net / (10 if unit in SCORES else int(10 ** nets.decimals(unit)))


def net(amount: int, unit: str) -> str:
    if unit in SCORES:
        return (amounts.written if unit == STARS else amounts.signed)(Fraction(amount, 10))
    return currency.signed(amount, nets.unit_today(unit))


def average(amount: Fraction, unit: str) -> str:
    if unit in SCORES:
        return amounts.about(float(amount / 10), 1, sign=unit != STARS)
    return currency.signed(round(amount), nets.unit_today(unit))


def feat(record: Record) -> str:
    return _(_FEATS[record.feat])


def figure(record: Record, unit: str) -> str:
    if record.feat in (Feat.BEST_NIGHT, Feat.WORST_NIGHT):
        return net(record.value if record.feat is Feat.BEST_NIGHT else -record.value, unit)
    return rounds(record.value) if record.feat is Feat.LONGEST_EVENING else evenings(record.value)


def holders(record: Record) -> str:
    count = len(record.holders)
    if count > _MOST_HOLDERS_NAMED:
        return ngettext("Shared by %(count)s person", "Shared by %(count)s people", count, count=count)
    return amounts.listed([isolated(name) for name in record.holders])


def debt(group: Group, owed: Debt) -> str:
    """The sentence for a debt, in the names that the group knows the two people by."""
    if owed.handover.is_with_kitty:
        names = {id: group.called(name) for id, name in owed.past.summary.names.items()}
        return currency.payment(names, owed.handover, owed.unit)
    payer, payee = map(isolated, owed.parties(group))
    amount = currency.smallest_units(owed.handover.amount, owed.unit)
    return _("%(payer)s owes %(payee)s %(amount)s.", payer=payer, payee=payee, amount=amount)


def best_moves(best: int, decisions: int) -> str:
    return ngettext(
        "The best move in %(best)s of %(count)s decision.",
        "The best move in %(best)s of %(count)s decisions.",
        decisions,
        best=amounts.written(best),
        count=amounts.written(decisions),
    )


def share(part: int, whole: int) -> str:
    """A percentage, rounded down so that only a faultless record shows as 100%."""
    return format_percent(100 * part // whole / 100, locale=language.code())
