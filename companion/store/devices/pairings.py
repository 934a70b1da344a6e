"""The devices that may keep score, and the invitation that pairs another."""

import secrets
import unicodedata
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from companion.store.database import Database, now, writing
from companion.words.host import devices
from companion.words.problem import Problem

LONGEST_NAME = 30
_BETWEEN_SAVES = timedelta(minutes=1)


class Invitation(NamedTuple):
    token: str  # in the QR code
    code: str  # to type


class Device(NamedTuple):
    id: str
    paired: datetime
    name: str
    seen: datetime


class Sightings:
    """When each device last asked for anything. Kept in memory at first, so that no request waits for the disk."""

    def __init__(self) -> None:
        self._latest: dict[str, datetime] = {}
        self._saved: dict[str, datetime] = {}
        self._saved_at: datetime | None = None

    def note(self, id: str) -> None:
        self._latest[id] = datetime.now().astimezone()

    def of(self, device: Device) -> datetime:
        return self._latest.get(device.id, device.seen)

    @property
    def last(self) -> datetime | None:
        """When any device last asked, in this run."""
        return max(self._latest.copy().values(), default=None)

    @property
    def waiting(self) -> bool:
        return self._latest != self._saved

    def save(self, db: Database, at: datetime | None = None) -> None:
        """Stores when each device was last seen. Given the time, it writes at most once a minute."""
        if not self.waiting or (at and self._saved_at and at - self._saved_at < _BETWEEN_SAVES):
            return
        self._saved_at, latest = at, self._latest.copy()
        with writing(db):
            for id, seen in latest.items():
                db.execute("UPDATE devices SET seen = ? WHERE id = ?", [seen.isoformat(timespec="seconds"), id])
        self._saved = latest


def invitation(db: Database) -> Invitation:
    if found := _invitation(db):
        return found
    with writing(db):
        found = _invitation(db) or Invitation(secrets.token_urlsafe(16), f"{secrets.randbelow(10**6):06}")
        db.execute("INSERT OR IGNORE INTO invitations VALUES (?, ?)", found)
        return found


def _invitation(db: Database) -> Invitation | None:
    row = db.execute("SELECT token, code FROM invitations").fetchone()
    return Invitation(*row) if row else None


def pair(db: Database, kind: str) -> str:
    """Adds a device and gives its id. It is named for its kind, with a number if there is another."""
    id = secrets.token_hex(16)
    with writing(db):
        taken = {device.name for device in paired(db)}
        names = (f"{kind} {number}" if number > 1 else kind for number in count(1))
        name = next(name for name in names if name not in taken)
        db.execute("INSERT INTO devices (id, paired, label) VALUES (?, ?, ?)", [id, now(), name])
    return id


def find(db: Database, id: str) -> Device | None:
    return next((device for device in paired(db) if device.id == id), None)


def paired(db: Database) -> list[Device]:
    rows = db.execute("SELECT id, paired, label, coalesce(seen, paired) FROM devices ORDER BY rowid")
    return [Device(id, datetime.fromisoformat(at), name, datetime.fromisoformat(seen)) for id, at, name, seen in rows]


def rename(db: Database, id: str, typed: str) -> None:
    name = " ".join("".join(c for c in unicodedata.normalize("NFKC", typed) if c.isprintable() or c.isspace()).split())
    # U+1160 is a letter that cannot be seen.
    if len(name) > LONGEST_NAME or not any(map(str.isalnum, name.replace("\u1160", ""))):
        raise Problem(devices.bad_device_name(LONGEST_NAME))
    with writing(db):
        if any(other.name.casefold() == name.casefold() for other in paired(db) if other.id != id):
            raise Problem(devices.device_name_taken())
        db.execute("UPDATE devices SET label = ? WHERE id = ?", [name, id])


def revoke(db: Database, id: str) -> None:
    """Unpairs the device. The invitation goes too, or the same scan would let it back in."""
    with writing(db):
        if db.execute("DELETE FROM devices WHERE id = ?", [id]).rowcount:
            db.execute("DELETE FROM invitations")


def revoke_all(db: Database) -> None:
    with writing(db):
        db.execute("DELETE FROM devices")
        db.execute("DELETE FROM invitations")
