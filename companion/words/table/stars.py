"""What is said of stars, in short words for children. Nobody is ever said to lose one."""

from fractions import Fraction

from companion.evening.records import Record
from companion.evening.standings import winners
from companion.evening.table import Table
from companion.game import stars
from companion.game.ranking import Outcome
from companion.words.amounts import count_for, listed, written
from companion.words.language import _, ngettext
from companion.words.people import isolated, name


def goal(table: Table) -> str:
    count = table.rules.stars
    return ngettext("First to %(count)s star wins", "First to %(count)s stars wins", count, count=written(count))


def counted(count: Fraction | int) -> str:
    return ngettext("%(count)s star", "%(count)s stars", count_for(count), count=written(count))


def earned(table: Table, record: Record, person: int) -> tuple[str, str]:
    """What a round gave this person: for their own seat, and with their name."""
    who, count = name(table.names, person), int(record.gain_of(person))
    if count:
        return ngettext("%(count)s star!", "%(count)s stars!", count, count=written(count)), _gets(who, count)
    hands = [hand for seat in record.round.seats_of(person) for hand in record.results[seat].hands]
    if hands and all(not hand.net and hand.outcome is not Outcome.VOIDED for hand in hands):
        return _("A tie"), _("A tie for %(name)s", name=who)
    return _("Next time!"), _("No star for %(name)s this time", name=who)


def _gets(who: str, count: int) -> str:
    values = {"name": who, "count": written(count)}
    return ngettext("%(name)s gets %(count)s star", "%(name)s gets %(count)s stars", count, **values)


def changed(who: str, count: int) -> str:
    """The sentence for what a correction does to someone's stars."""
    values = {"name": who, "count": written(abs(count))}
    if count > 0:
        return _gets(who, count) + "."
    return ngettext("%(name)s gives back %(count)s star.", "%(name)s gives back %(count)s stars.", -count, **values)


def finish(table: Table) -> str:
    best = [isolated(person.name) for person in winners(table)]
    return ngettext("%(names)s wins!", "%(names)s win!", len(best), names=listed(best))


def verdict(value: int) -> str:
    """One of the results that a ruling can give a seat."""
    if value > 0:
        return counted(value)
    return _("The dealer wins") if value == stars.LOST else _("A tie")
