"""The race for stars: when it is won, and so ends the evening."""

from companion.evening.table import Table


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
