"""Who is at the table, where they sit, what they were handed, and who deals."""

from dataclasses import replace
from fractions import Fraction

from companion.evening import actions as do
from companion.evening.names import checked_name
from companion.evening.table import Effect, Person, Presence, Table
from companion.game.amounts import LARGEST_NUMBER, ZERO, counted, signed
from companion.game.refusal import Reason, Refused
from companion.game.rules import Rules

MOST_AT_THE_TABLE = 10
MOST_IN_AN_EVENING = 16


def open_table(opening: do.Open) -> Table:
    if not 2 <= len(opening.names) <= MOST_AT_THE_TABLE:
        raise Refused(Reason.SEATING, f"A table takes 2 to {MOST_AT_THE_TABLE} people.")
    check_rules(opening.rules)
    people: list[Person] = []
    for name in opening.names:
        people.append(_newcomer(opening.rules, people, name))
    return Table(opening.rules, tuple(people), people[0].id)


def check_rules(rules: Rules) -> None:
    """What an evening needs beyond what a single round does."""
    if rules.for_chips and rules.min_stake > rules.starting_chips:
        message = f"The minimum stake ({rules.min_stake:,}) is above the starting chips ({rules.starting_chips:,})."
        raise Refused(Reason.BAD_INPUT, message, "min_stake")


def pass_deal(table: Table, to: Person) -> Table:
    return replace(table, dealer_id=to.id, stint=table.stint + 1, dealt=0, on_credit=False)


def apply(table: Table, action: do.Seating) -> Effect:
    match action:
        case do.Buy():
            return _buy(table, table.person(action.person), action.chips)
        case do.Rename():
            return _rename(table, table.person(action.person), action.name)
        case do.Join():
            return _join(table.between_rounds(), action)
        case do.SetPresence():
            return _set_presence(table.between_rounds(), table.person(action.person), action.presence)
        case do.MoveSeat():
            person, neighbour = table.person(action.person), table.person(action.after)
            moved = _seated_after(table.between_rounds(), person, neighbour)
            return Effect(moved, words=f"{person.name} moves to {neighbour.name}’s left.")
        case do.Recount():
            return _recount(table.between_rounds(), table.person(action.person), action.pile)
        case do.PassDeal():
            return _hand_over(table.between_rounds(), table.person(action.person))


def _newcomer(rules: Rules, people: list[Person], name: str) -> Person:
    chips = rules.starting_chips if rules.for_chips else 0
    lowest_even = min(rules.min_stake + rules.min_stake % 2, rules.max_stake)
    name = checked_name(name, (person.name for person in people))
    return Person(len(people) + 1, name, Fraction(chips), handed=chips, pile=chips, stake=lowest_even)


def _seated_after(table: Table, person: Person, neighbour: Person) -> Table:
    if person.id == neighbour.id:
        raise Refused(Reason.SEATING, "Choose somebody else to sit beside.")
    people = [other for other in table.people if other.id != person.id]
    people.insert(people.index(neighbour) + 1, person)
    return replace(table, people=tuple(people))


def _check_free_seat(table: Table) -> None:
    if len(table.from_dealers_left) + 1 >= MOST_AT_THE_TABLE:
        raise Refused(Reason.SEATING, f"The table is full: it seats {MOST_AT_THE_TABLE}.")


def _join(table: Table, join: do.Join) -> Effect:
    _check_free_seat(table)
    if len(table.people) >= MOST_IN_AN_EVENING:
        raise Refused(Reason.SEATING, f"An evening takes {MOST_IN_AN_EVENING} people in all. Start a new one.")
    person, neighbour = _newcomer(table.rules, list(table.people), join.name), table.person(join.after)
    handed = f", with {counted(person.handed, 'chip')}" if table.rules.for_chips else ""
    words = f"{person.name} joins on {neighbour.name}’s left{handed}."
    return Effect(_seated_after(table, person, neighbour), words=words)


def _set_presence(table: Table, person: Person, presence: Presence) -> Effect:
    verb = {Presence.PLAYING: "is back", Presence.RESTING: "sits out", Presence.LEFT: "leaves"}[presence]
    if person.presence is presence:
        raise Refused(Reason.SEATING, f"That is done already: {person.name} {verb}.")
    if person.presence is Presence.LEFT:
        _check_free_seat(table)
    words = f"{person.name} {verb}."
    if person.id == table.dealer_id:
        if not table.opponents:
            raise Refused(Reason.SEATING, f"{person.name} is the last one playing. End the evening instead.")
        table = pass_deal(table, table.next_dealer)
        words += f" The deal passes to {table.dealer.name}."
    return Effect(table.with_person(person.id, presence=presence), words=words)


def _rename(table: Table, person: Person, text: str) -> Effect:
    name = checked_name(text, (other.name for other in table.people if other.id != person.id))
    return Effect(table.with_person(person.id, name=name), words=f"{person.name} is now called {name}.")


def _check_amount(table: Table, amount: int, lowest: int, highest: int) -> None:
    if not table.rules.for_chips:
        raise Refused(Reason.HOUSE_RULE, "This evening is played for points.")
    if not lowest <= amount <= highest:
        raise Refused(Reason.BAD_INPUT, f"Give a whole number of chips from {lowest} to {highest:,}.")


def _buy(table: Table, person: Person, chips: int) -> Effect:
    _check_amount(table, chips, 1, LARGEST_NUMBER)
    bought = table.with_person(
        person.id,
        chips=person.chips + chips,
        handed=person.handed + chips,
        bought=person.bought + chips,
        pile=person.pile + chips,
    )
    return Effect(bought, words=f"{person.name} buys {counted(chips, 'more chip')}.")


def _recount(table: Table, person: Person, pile: int) -> Effect:
    _check_amount(table, pile, 0, 1000 * LARGEST_NUMBER)
    # Someone in debt has an empty pile, and counting it does not forgive the debt.
    difference = pile - max(person.pile, 0)
    # A banker's pile can stand a little above their exact total, which a recount must not take below zero.
    found = max(Fraction(difference), min(-person.chips, ZERO))
    adjusted = table.with_person(person.id, chips=person.chips + found, pile=person.pile + difference)
    outcome = f"{signed(found)}, set against the house pile" if found else "as expected"
    words = f"{person.name} counts {counted(pile, 'chip')}: {outcome}."
    return Effect(replace(adjusted, house=table.house - found), words=words)


def _hand_over(table: Table, person: Person) -> Effect:
    if person.id == table.dealer_id:
        raise Refused(Reason.SEATING, f"{person.name} is dealing already.")
    if person.presence is not Presence.PLAYING:
        raise Refused(Reason.SEATING, f"{person.name} is not playing, and so cannot deal.")
    return Effect(pass_deal(table, person), words=f"{table.dealer.name} passes the deal to {person.name}.")
