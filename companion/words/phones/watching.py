"""What watchers and the players' own phones are told."""

from companion.evening.faults import TableFault
from companion.evening.money import payments
from companion.evening.phones import visibility
from companion.evening.records import Record
from companion.evening.standings import winners
from companion.evening.table import Person, Presence, Table
from companion.game.refusal import Refused
from companion.game.round import Phase
from companion.words import refusals
from companion.words.amounts import clauses, listed
from companion.words.language import _
from companion.words.money import currency
from companion.words.people import isolated, whose
from companion.words.table import payouts, prompts, stars, status


def headline(table: Table) -> str:
    """The table's own line, unless that would give away a hidden hand or is meant only for the scorekeeper."""
    if table.correction:
        return _("The scorekeeper is correcting an earlier round")
    if table.ended:
        return _who_won(table)
    round = table.round
    if round and visibility.is_face_down(table):
        if round.phase is Phase.MARKING:
            return _("The scorekeeper is marking who won")
        if round.turn:
            return _("%(who)s to play", who=whose(table.names, round.who(round.turn)))
    return status.prompt(table)


def aside(table: Table) -> str:
    if table.round and not table.correction and not visibility.is_face_down(table):
        return prompts.aside(table.round, table.names)
    return status.new_dealer(table)


def _who_won(table: Table) -> str:
    names = [isolated(person.name) for person in winners(table)]
    if names and table.rules.for_stars:
        return stars.finish(table)
    if len(names) > 1:
        return _("%(names)s share the win", names=listed(names))
    return _("%(name)s wins the evening", name=names[0]) if names else _("The evening has ended")


def standing(table: Table, person: Person) -> str:
    """A word beside the name, if they are anything but a player."""
    if person.presence is Presence.LEFT:
        return _("has left")
    if table.ended:
        return ""
    if person.id == table.dealer.id:
        return _("dealer")
    return {Presence.SKIPPING: _("skips this round"), Presence.RESTING: _("sitting out")}.get(person.presence, "")


def reasons(record: Record, person: int) -> str:
    round = record.round
    if person == record.bank:
        return _("as the bank")
    return clauses(payouts.explain(round, round.seats[at], record.results[at]) for at in round.seats_of(person))


def money_due(table: Table, person: int) -> list[str]:
    """What this person would owe or get if the evening ended now or, once it has, whom they pay or who pays them."""
    if not table.rules.for_money:
        return []
    if table.ended:
        own = [each for each in payments.still_owed(table) if person in (each.payer, each.payee)]
        lines = [currency.payment(table.names, each, table.unit) for each in own]
        return lines or [_("You owe nothing, and are owed nothing.")]
    balance = payments.balances(table)[person]
    amount = currency.smallest_units(abs(balance), table.unit)
    if balance < 0:
        return [_("If the evening ended now, you would owe %(amount)s.", amount=amount)]
    if balance > 0:
        return [_("If the evening ended now, you would get %(amount)s.", amount=amount)]
    return [_("If the evening ended now, you would owe nothing.")]


def refusal(refused: Refused, table: Table) -> str:
    """The sentence for a refused wish, put to the player where the table's own is meant for the scorekeeper."""
    match refused.fault:
        case TableFault.NOBODY_CAN_PLAY:
            return _("You cannot skip: nobody else is left to play this round.")
        case TableFault.DEALER_CANNOT_SKIP:
            return _("You are dealing, and cannot skip.")
        case TableFault.CANNOT_COVER:
            return _("%(name)s could not cover that stake.", name=isolated(table.dealer.name))
    return refusals.say(refused, table)


def link_is_dead() -> str:
    return _("This link no longer works. Scan the code on the table again.")


def pick_a_seat() -> str:
    return _("Pick your name first.")


def has_a_seat(person: Person) -> str:
    return _("This phone has %(name)s’s seat. The scorekeeper can release it.", name=isolated(person.name))


def seat_is_taken(person: Person) -> str:
    return _("Another phone has %(name)s’s seat. The scorekeeper can release it.", name=isolated(person.name))


def not_your_seat() -> str:
    return _("This phone does not have that seat.")


def switched_off() -> str:
    return _("Stakes from phones are switched off. Tell the scorekeeper instead.")
