"""The race as it is shown, and what is said of stars: short words, and nobody ever loses one."""

from fractions import Fraction
from typing import NamedTuple

from companion.evening.play import race
from companion.evening.records import Record
from companion.evening.standings import winners
from companion.evening.table import Person, Table
from companion.game import stars
from companion.game.ranking import Outcome
from companion.words.amounts import count_for, listed, written
from companion.words.language import _, ngettext
from companion.words.people import isolated, name


class Stop(NamedTuple):
    """The start of the race, or a star on its way, with those at the table who stand there."""

    number: str
    people: list[Person]
    is_reached: bool


def course(table: Table) -> list[Stop]:
    at = {person.id: race.step_of(table, person) for person in table.seated}
    return [
        Stop(written(step), [p for p in table.seated if at[p.id] == step], step <= race.most_stars(table))
        for step in (0, *race.steps(table.rules))
    ]


def lane(table: Table, person: Person) -> list[bool]:
    """For each star that is drawn on the way to the goal, whether this person has it."""
    return [step <= person.chips for step in race.steps(table.rules)]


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
