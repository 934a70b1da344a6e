"""Stored formats, version 3: every table, opening and order gets the keys that `formats/upgrade.py` lists.

What was damaged before is left as it is, so that it keeps no other evening from opening.
"""

from contextlib import suppress

import msgspec
from sqlite_utils import Database

from companion.store.formats.upgrade import upgraded
from companion.store.log import packing

_DAMAGE = (msgspec.DecodeError, UnicodeDecodeError)


def migrate(db: Database) -> None:
    for evening, opening in db.execute("SELECT evening, action FROM entries WHERE seq = 1 AND action != ''").fetchall():
        with suppress(*_DAMAGE):
            _set(db, evening, 1, "action", _upgraded("opening", opening))
    for (evening,) in db.execute("SELECT evening FROM heads").fetchall():
        with suppress(*_DAMAGE):
            _upgrade_tables(db, evening)
    db.execute("DELETE FROM summaries")


def _upgraded(kind: str, text: str) -> str:
    return msgspec.json.encode(upgraded(kind, msgspec.json.decode(text))).decode()


def _set(db: Database, evening: str, seq: int, column: str, value: str | bytes) -> None:
    db.execute(f"UPDATE entries SET {column} = ? WHERE evening = ? AND seq = ?", [value, evening, seq])


def _upgrade_tables(db: Database, evening: str) -> None:
    """Each earlier table is packed against the one after it, so all are packed again, from the newest back."""
    old, orders = db.execute("SELECT current, orders FROM heads WHERE evening = ?", [evening]).fetchone()
    new = _upgraded("table", old)
    db.execute("UPDATE heads SET current = ?, orders = ? WHERE evening = ?", [new, _upgraded("order", orders), evening])
    query = "SELECT seq, earlier FROM entries WHERE evening = ? AND NOT undone AND earlier NOT NULL ORDER BY seq DESC"
    for seq, earlier in db.execute(query, [evening]).fetchall():
        old, after = packing.unpack(earlier, old), new
        new = _upgraded("table", old)
        _set(db, evening, seq, "earlier", packing.pack(new, after))
