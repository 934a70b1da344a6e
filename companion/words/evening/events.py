"""The history's sentences. They use today's names."""

from collections.abc import Iterable
from fractions import Fraction

from companion.evening import events
from companion.evening.events import Event
from companion.evening.records import Status
from companion.evening.table import Presence, Table
from companion.game.rules import HOUSE_RULES
from companion.words.amounts import chips, signed, written
from companion.words.language import N_, _, ngettext
from companion.words.money import currency
from companion.words.people import isolated, name
from companion.words.setup import rules
from companion.words.table import stars

_PRESENCE = {
    Presence.PLAYING: N_("%(name)s is back."),
    Presence.SKIPPING: N_("%(name)s skips a round."),
    Presence.RESTING: N_("%(name)s sits out."),
    Presence.LEFT: N_("%(name)s leaves."),
}
_CORRECTED = {
    Status.CORRECTED: N_("Round %(number)s is corrected."),
    Status.RULED: N_("Round %(number)s has a host’s ruling."),
    Status.VOIDED: N_("Round %(number)s is voided."),
}


def tell(table: Table, told: Iterable[Event]) -> str:
    return " ".join(_sentences(table, event) for event in told)


def _sentences(table: Table, event: Event) -> str:
    who = name(table.names, getattr(event, "person", 0))
    match event:
        case events.Joined():
            values = {"name": who, "neighbour": name(table.names, event.neighbour), "chips": chips(event.chips)}
            if event.chips:
                return _("%(name)s joins on %(neighbour)s’s left, with %(chips)s.", **values)
            return _("%(name)s joins on %(neighbour)s’s left.", **values)
        case events.PresenceSet():
            return _(_PRESENCE[event.presence], name=who)
        case events.Moved():
            return _("%(name)s moves to %(neighbour)s’s left.", name=who, neighbour=name(table.names, event.neighbour))
        case events.Swapped():
            return _("%(name)s and %(other)s swap seats.", name=who, other=name(table.names, event.other))
        case events.Renamed():
            return _("%(old)s is now called %(new)s.", old=isolated(event.old), new=isolated(event.new))
        case events.Bought():
            return ngettext(
                "%(name)s buys %(count)s more chip.",
                "%(name)s buys %(count)s more chips.",
                event.chips,
                name=who,
                count=written(event.chips),
            )
        case events.Recounted():
            values = {"name": who, "chips": chips(event.pile), "found": signed(event.found)}
            if event.found:
                return _("%(name)s counts %(chips)s: %(found)s, set against the house pile.", **values)
            return _("%(name)s counts %(chips)s: as expected.", **values)
        case events.Counted():
            return _counted(table, event)
        case events.DealPassed():
            return _("The deal passes to %(name)s.", name=who)
        case events.RulesChanged():
            changed = (rules.sentence(key, HOUSE_RULES[key].parse(key, value)) for key, value in event.changes)
            return " ".join([_("New rules from round %(number)s.", number=written(event.number)), *changed])
        case events.DecksChanged():
            decks = event.decks
            return ngettext("Use %(count)s deck from now on.", "Use %(count)s decks from now on.", decks, count=decks)
        case events.CreditGiven():
            return _("%(name)s deals on credit.", name=who)
        case events.Misdealt():
            return _("Round %(number)s was a misdeal, and is dealt again.", number=written(event.number))
        case events.Corrected():
            return _corrected(table, event)
        case events.HandoverNoted():
            said = currency.payment(table.names, event.handover, table.unit)
            return _("Withdrawn: %(payment)s", payment=said) if event.withdrawn else said
        case events.Ended():
            return _("The evening ends.")
        case events.Reopened():
            return _("One more round.")
        case events.OldText():
            return isolated(event.text)


def _each(table: Table, amounts: Iterable[tuple[int, Fraction | int]], sign: bool) -> str:
    return ", ".join(f"{name(table.names, id)} {(signed if sign else written)(amount)}" for id, amount in amounts)


def _counted(table: Table, event: events.Counted) -> str:
    said = _("The piles are counted: %(piles)s.", piles=_each(table, event.piles, sign=False))
    if not event.surplus:
        return said
    if event.shared:
        outcome = N_("The difference of %(chips)s is shared.")
    else:
        outcome = N_("The difference of %(chips)s is set against the house pile.")
    return " ".join([said, _(outcome, chips=chips(abs(event.surplus)))])


def _corrected(table: Table, event: events.Corrected) -> str:
    headline = N_("Round %(number)s is restored.") if event.restored else _CORRECTED[event.status]
    if table.rules.for_stars:
        moved = " ".join(stars.changed(name(table.names, id), int(gain)) for id, gain in event.moved)
    else:
        moved = _("The totals change: %(changes)s.", changes=_each(table, event.moved, sign=True))
    note = [_("Note: %(note)s", note=isolated(event.note))] if event.note else []
    return " ".join(
        [_(headline, number=written(event.number)), moved if event.moved else _("No total changes."), *note]
    )
