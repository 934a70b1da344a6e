"""What the count's form remembers of the chips' colours. No result depends on it, and no export has it."""

from collections.abc import Mapping

from companion.evening.chips.piles import ByColour, Colour
from companion.store.database import Database, writing


def values(db: Database, evening: str) -> ByColour:
    """The colours' values: this evening's own, or else the latest of its group, or else the latest of any evening."""
    found = db.execute(
        """SELECT colour, chips FROM colour_values WHERE chips IS NOT NULL AND evening = (
            SELECT evening FROM colour_values JOIN evenings ON id = evening LEFT JOIN placings USING (evening)
            ORDER BY evening = :id DESC, in_group IS (SELECT in_group FROM placings WHERE evening = :id) DESC,
                position DESC
            LIMIT 1
        ) ORDER BY chips, rowid""",
        {"id": evening},
    )
    return {Colour(colour): chips for colour, chips in found}


def save_values(db: Database, evening: str, values: ByColour) -> None:
    """Stores every colour, so that having none in use is remembered too."""
    with writing(db):
        rows = [(evening, colour, values.get(colour)) for colour in Colour]
        db.conn.executemany("REPLACE INTO colour_values VALUES (?, ?, ?)", rows)


def last_counted(db: Database, evening: str) -> dict[int, dict[Colour, int]]:
    piles: dict[int, dict[Colour, int]] = {}
    query = "SELECT person, colour, number FROM colour_counts WHERE evening = ?"
    for person, colour, number in db.execute(query, [evening]):
        piles.setdefault(person, {})[Colour(colour)] = number
    return piles


def save_counted(db: Database, evening: str, piles: Mapping[int, ByColour]) -> None:
    with writing(db):
        for person, numbers in piles.items():
            db.execute("DELETE FROM colour_counts WHERE evening = ? AND person = ?", [evening, person])
            rows = [(evening, person, colour, number) for colour, number in numbers.items()]
            db.conn.executemany("INSERT INTO colour_counts VALUES (?, ?, ?, ?)", rows)
