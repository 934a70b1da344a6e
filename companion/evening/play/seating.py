"""Who is at the table, and where they sit."""

from dataclasses import replace
from fractions import Fraction

from companion.evening import actions as do
from companion.evening import events
from companion.evening.events import Effect, Event
from companion.evening.faults import TableFault
from companion.evening.money import nets
from companion.evening.names import checked_name
from companion.evening.play.rotation import pass_deal
from companion.evening.table import Person, Presence, Stint, Table
from companion.game.moves import MOST_PLAYERS, WayOfEntry
from companion.game.refusal import Refused
from companion.game.rules import Rules

MOST_AT_THE_TABLE = MOST_PLAYERS + 1
MOST_IN_AN_EVENING = 16


def open_table(opening: do.Open) -> Table:
    if not 2 <= len(opening.names) <= MOST_AT_THE_TABLE:
        raise Refused(TableFault.TABLE_SIZE, most=MOST_AT_THE_TABLE)
    check_rules(opening.rules)
    check_entry(opening.rules, opening.entry)
    people: list[Person] = []
    for name in opening.names:
        people.append(newcomer(opening.rules, len(people) + 1, checked_name(name, (p.name for p in people))))
    table = Table(opening.rules, tuple(people), Stint(people[0].id), opening.entry)
    return replace(table, decimals=nets.decimals_for(opening.rules), kitty=opening.kitty)


def usual_entry(rules: Rules) -> WayOfEntry:
    """The default way of entry. For Pontoon it is totals, since cards that stay face down cannot be entered."""
    return WayOfEntry.TOTALS if rules.words == "pontoon" else WayOfEntry.CARDS


def check_rules(rules: Rules) -> None:
    """Refuses rules that would do for a single round, but not for an evening."""
    if rules.for_chips and rules.min_stake > rules.starting_chips:
        raise Refused(TableFault.MINIMUM_ABOVE_CHIPS, "min_stake", lowest=rules.min_stake, chips=rules.starting_chips)
    nets.check_rules(rules)


def check_entry(rules: Rules, entry: WayOfEntry) -> None:
    if entry is WayOfEntry.NONE and not rules.for_chips:
        raise Refused(TableFault.POINTS_NEED_ROUNDS, "entry")


def newcomer(rules: Rules, id: int, name: str) -> Person:
    chips = rules.starting_chips if rules.for_chips else 0
    # A stake of 2 is the lowest that 3:2 pays in whole chips.
    first_stake = min(max(rules.min_stake, 2), rules.max_stake)
    return Person(id, name, Fraction(chips), handed=chips, pile=chips, stakes=(first_stake,))


def apply(table: Table, action: do.Seating) -> Effect:
    if isinstance(action, do.Rename):
        return _rename(table, table.person(action.person), action.name)
    table.between_rounds()
    match action:
        case do.Join():
            return _join(table, action.name, table.person(action.after))
        case do.SetPresence():
            return _set_presence(table, table.person(action.person), action.presence)
        case do.MoveSeat():
            moved = _seated_after(table, table.person(action.person), table.person(action.after))
            return Effect(moved, (events.Moved(action.person, action.after),))
        case do.SwapSeats():
            return _swap(table, table.person(action.person), table.person(action.other))
        case do.PassDeal():
            return _pass_deal_to(table, table.person(action.person))


def _seated_after(table: Table, person: Person, neighbour: Person) -> Table:
    if person.id == neighbour.id:
        raise Refused(TableFault.CHOOSE_ANOTHER)
    people = [other for other in table.people if other.id != person.id]
    people.insert(people.index(neighbour) + 1, person)
    return replace(table, people=tuple(people))


def _swap(table: Table, person: Person, other: Person) -> Effect:
    if person.id == other.id:
        raise Refused(TableFault.CHOOSE_ANOTHER)
    swaps = {person.id: other, other.id: person}
    people = tuple(swaps.get(each.id, each) for each in table.people)
    return Effect(replace(table, people=people), (events.Swapped(person.id, other.id),))


def _check_free_seat(table: Table) -> None:
    if len(table.seated) >= MOST_AT_THE_TABLE:
        raise Refused(TableFault.TABLE_FULL, most=MOST_AT_THE_TABLE)


def _join(table: Table, name: str, neighbour: Person) -> Effect:
    _check_free_seat(table)
    if len(table.people) >= MOST_IN_AN_EVENING:
        raise Refused(TableFault.EVENING_FULL, most=MOST_IN_AN_EVENING)
    person = newcomer(table.rules, len(table.people) + 1, checked_name(name, table.names.values()))
    return Effect(_seated_after(table, person, neighbour), (events.Joined(person.id, neighbour.id, person.handed),))


def _set_presence(table: Table, person: Person, presence: Presence) -> Effect:
    if person.presence is presence:
        raise Refused(TableFault.DONE_ALREADY)
    if person.presence is Presence.LEFT:
        _check_free_seat(table)
    # Skipping one round is too small a thing for the history.
    small = {person.presence, presence} == {Presence.PLAYING, Presence.SKIPPING}
    told: list[Event] = [] if small else [events.PresenceSet(person.id, presence)]
    if person.id == table.dealer.id:
        if presence is Presence.SKIPPING:
            raise Refused(TableFault.DEALER_CANNOT_SKIP, person=person.id)
        if not table.opponents:
            raise Refused(TableFault.LAST_ONE_PLAYING, person=person.id)
        table = pass_deal(table, table.next_dealer)
        told.append(events.DealPassed(table.dealer.id))
    return Effect(table.with_person(person.id, presence=presence), tuple(told))


def _rename(table: Table, person: Person, text: str) -> Effect:
    name = checked_name(text, (other.name for other in table.people if other.id != person.id))
    return Effect(table.with_person(person.id, name=name), (events.Renamed(person.name, name),))


def _pass_deal_to(table: Table, person: Person) -> Effect:
    if person.id == table.dealer.id:
        raise Refused(TableFault.DEALS_ALREADY, person=person.id)
    if not person.is_in:
        raise Refused(TableFault.CANNOT_DEAL, person=person.id)
    return Effect(pass_deal(table, person), (events.DealPassed(person.id),))
