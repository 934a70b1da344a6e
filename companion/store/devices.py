"""The devices that may keep score, and the invitation that pairs another."""

import secrets
from datetime import datetime
from typing import NamedTuple

from companion.store.database import Database, now, writing


class Invitation(NamedTuple):
    token: str  # in the QR code
    code: str  # to type


class Device(NamedTuple):
    id: str
    paired: datetime
    label: str


def invitation(db: Database) -> Invitation:
    with writing(db):
        if row := db.execute("SELECT token, code FROM invitations").fetchone():
            return Invitation(*row)
        fresh = Invitation(secrets.token_urlsafe(16), f"{secrets.randbelow(10**6):06}")
        db.execute("INSERT INTO invitations VALUES (?, ?)", fresh)
        return fresh


def pair(db: Database, label: str) -> str:
    id = secrets.token_hex(16)
    db.execute("INSERT INTO devices VALUES (?, ?, ?)", [id, now(), label])
    return id


def find(db: Database, id: str) -> Device | None:
    return next((device for device in paired(db) if device.id == id), None)


def paired(db: Database) -> list[Device]:
    rows = db.execute("SELECT id, paired, label FROM devices ORDER BY rowid")
    return [Device(id, datetime.fromisoformat(at), label) for id, at, label in rows]


def revoke(db: Database, id: str) -> None:
    """The invitation goes too, or the same scan would let the device back in."""
    with writing(db):
        db.execute("DELETE FROM devices WHERE id = ?", [id])
        db.execute("DELETE FROM invitations")
