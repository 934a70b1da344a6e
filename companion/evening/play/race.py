"""The race for stars: how far everyone is, and when it is won."""

from companion.evening.table import Person, Table
from companion.game.rules import Rules

_MOST_STEPS, _STEPS_OF_A_LONG_RACE = 15, 10


def steps(rules: Rules) -> list[int]:
    """The numbers of stars that a picture of the race shows: each one, or some on the way to a far goal."""
    count = rules.stars if rules.stars <= _MOST_STEPS else _STEPS_OF_A_LONG_RACE
    return [rules.stars * step // count for step in range(1, count + 1)]


def step_of(table: Table, person: Person) -> int:
    """The last of the `steps` that this person has reached, or 0."""
    return max(step for step in (0, *steps(table.rules)) if step <= person.chips)


def most_stars(table: Table) -> int:
    return int(max(person.chips for person in table.people))


def is_won(table: Table) -> bool:
    """Whether the evening is played for stars, and someone has enough."""
    return table.rules.for_stars and most_stars(table) >= table.rules.stars


def ended_after_correction(before: Table, after: Table) -> bool:
    """Whether the evening stands ended: a correction can give the winning star, or take it away."""
    if is_won(after):
        return before.ended or after.ended or (after.round is None and not is_won(before))
    if is_won(before):
        return after.ended and 0 < after.rules.rounds <= after.rounds_played
    return after.ended
