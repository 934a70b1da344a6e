"""What an import took and left, and the two copies of whatever was changed on both sides."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from companion.evening.groups.group import Group, Member
from companion.evening.import_report import Conflict, ImportOutcome, Kind, Part, Played, Report, Side, Subject
from companion.evening.money import payments
from companion.game.rules import HOUSE_RULES
from companion.words import amounts
from companion.words.groups import league
from companion.words.host import exchange
from companion.words.language import N_, _, ngettext
from companion.words.money import currency
from companion.words.people import isolated
from companion.words.setup import rules, ways_of_entry

_MOST_NAMED = 10
_TALLIES = {
    Kind.EVENING: N_("Evenings added: %(added)s. Brought up to date: %(updated)s. The same here: %(same)s."),
    Kind.GROUP: N_("Groups added: %(added)s. Brought up to date: %(updated)s. The same here: %(same)s."),
    Kind.SAVED_RULES: N_("Saved rules added: %(added)s. Brought up to date: %(updated)s. The same here: %(same)s."),
}
_NAMED = {
    # Translators: this and the next two end in a list of evenings, groups or saved rules.
    ImportOutcome.UPDATED: N_("Changes taken from the file: %(things)s."),
    ImportOutcome.KEPT: N_("Left as it is here, in place of the file’s copy: %(things)s."),
    ImportOutcome.IN_CONFLICT: N_("Changed on both sides, and waiting for your choice: %(things)s."),
}
_PARTS = {
    # Translators: this and the next eight say what differs between two copies.
    Part.ENTRIES: N_("Rounds and payments"),
    Part.TITLE: N_("Title"),
    Part.NOTE: N_("Note"),
    Part.DATE: N_("Date"),
    Part.PLACING: N_("Group"),
    Part.NAME: N_("Name"),
    Part.GAME: N_("House rules"),
    Part.MEMBERS: N_("People"),
    Part.SEASONS: N_("Seasons"),
    Part.SAVED_RULES: N_("Saved rules"),
}


def report(done: Report) -> list[str]:
    outcomes = set(done.outcomes.values())
    if done.conflicts:
        lines = [_("The file is imported, but for what was changed on both sides.")]
    elif done.chosen or outcomes & {ImportOutcome.ADDED, ImportOutcome.UPDATED}:
        lines = [_("The file is imported.")]
    else:
        lines = [_("Nothing in it is new.")]
    for kind, message in _TALLIES.items():
        counts = {
            each.name.lower(): len(done.having(kind, each))
            for each in (ImportOutcome.ADDED, ImportOutcome.UPDATED, ImportOutcome.SAME)
        }
        if any(counts.values()):
            lines.append(_(message, **{key: amounts.written(count) for key, count in counts.items()}))
    for outcome, message in _NAMED.items():
        if things := [subject(each) for kind in Kind for each in done.having(kind, outcome)]:
            lines.append(_(message, things=_some_of(things)))
    return [*lines, *remarks(done)]


def _some_of(things: list[str]) -> str:
    more = len(things) - _MOST_NAMED
    rest = [ngettext("%(count)s more", "%(count)s more", more, count=amounts.written(more))] if more > 0 else []
    return "; ".join([*things[:_MOST_NAMED], *rest])


def remarks(done: Report) -> Iterator[str]:
    for old, new in done.renamed:
        yield _(
            "Another group here is called %(old)s, so the one from the file is now %(new)s.",
            old=isolated(old),
            new=isolated(new),
        )
    for table, debt in done.not_carried:
        yield _(
            "This debt was settled on one side and carried into a later evening on the other, and now counts once: "
            "%(payment)s",
            payment=currency.payment(table.names, debt, table.unit),
        )
    for table, paid in done.unticked:
        yield _(
            "Only the copy that was not chosen has this payment. If it was made, note it again: %(payment)s",
            payment=currency.payment(table.names, paid, table.unit),
        )
    if len(done.outcomes) == 1:
        yield from map(exchange.recorded, done.recorded.values())
    elif done.recorded:
        yield exchange.recorded_evenings(len(done.recorded))
    if done.backup:
        yield _("What was not chosen stays in the backup %(name)s.", name=done.backup)


def subject(about: Subject) -> str:
    if about.started is None:
        return isolated(about.name)
    when = league.day_and_time(about.started)
    return f"{isolated(about.name)} · {when}" if about.name else when


def part(conflict: Conflict) -> str:
    return _(_PARTS[conflict.part])


def side(which: Side) -> str:
    return _("Here") if which is Side.HERE else _("In the file")


def copy(conflict: Conflict, which: Side) -> list[str]:
    """One side's copy, in a few lines that set it apart from the other's."""
    own, other = (conflict.here, conflict.file) if which is Side.HERE else (conflict.file, conflict.here)
    return (list(_COPIES[conflict.part](own, other)) if own else []) or [_("None")]


def in_the_terminal(conflict: Conflict) -> list[str]:
    name = subject(conflict.subject) + (f" ({conflict.subject.id})" if conflict.subject.started else "")
    lines = ["", f"{name} · {part(conflict)}"]
    for which in Side:
        lines += [f"  {side(which)}", *(f"    {line}" for line in copy(conflict, which))]
    return lines


def how_to_choose() -> str:
    return _(
        "To choose, import it again with --keep here or --keep file. The other copy stays in a backup. "
        "To choose one by one, import it under Past evenings."
    )


def no_longer_waiting() -> str:
    return _("That import is no longer waiting for a choice. To compare the file again, import it again.")


def _played(own: Played, _other: Played) -> Iterator[str]:
    table = own.table
    yield _("Last entry: %(when)s", when=league.day_and_time(own.last_entry))
    rounds = league.rounds(table.rounds_played)
    yield _("%(rounds)s, ended", rounds=rounds) if table.ended else _("%(rounds)s, still open", rounds=rounds)
    yield " · ".join(f"{isolated(person.name)} {amounts.written(person.chips)}" for person in table.people)
    for handover, noted in payments.payments(table) if table.rules.for_money else ():
        payment = currency.payment(table.names, handover, table.unit)
        yield _("Noted: %(payment)s", payment=payment) if noted else _("Still due: %(payment)s", payment=payment)


def _game(own: Any, other: Any) -> Iterator[str]:
    for key in HOUSE_RULES:
        if getattr(own.rules, key) != getattr(other.rules, key):
            yield rules.setting(key, getattr(own.rules, key))
    if own.entry != other.entry:
        yield ways_of_entry.label(own.entry)


def _members(own: Group, other: Group) -> Iterator[str]:
    return (_member(member) for member in own.members if member not in other.members)


def _member(member: Member) -> str:
    name = isolated(member.name)
    if member.also:
        name = _("%(name)s, also %(others)s", name=name, others=amounts.listed(list(map(isolated, member.also))))
    return _("%(name)s (no longer comes)", name=name) if member.retired else name


def _seasons(own: Group, other: Group) -> Iterator[str]:
    for number, season in enumerate(own.seasons, 1):
        if (season,) != other.seasons[number - 1 : number]:
            yield f"{league.period(own, number)} · {league.day_and_time(datetime.fromisoformat(season.started))}"


_COPIES: dict[Part, Callable[[Any, Any], Any]] = {
    Part.ENTRIES: _played,
    Part.TITLE: lambda own, other: [isolated(own)],
    Part.NOTE: lambda own, other: [isolated(own)],
    Part.DATE: lambda own, other: [league.day_and_time(own)],
    Part.PLACING: lambda own, other: [f"{isolated(own[0].name)} · {league.period(*own)}"],
    Part.NAME: lambda own, other: [isolated(own.name)],
    Part.GAME: _game,
    Part.MEMBERS: _members,
    Part.SEASONS: _seasons,
    Part.SAVED_RULES: _game,
}
