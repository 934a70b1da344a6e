"""Whole copies of the database, in the `backups` folder beside it.

Each is numbered in SQLite's `user_version` as it is made. A wrong clock spoils names and times, but not that order.
"""

import logging
import os
import shutil
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote

from sqlite_utils import Database

from companion.words.host import storage

DAYS_KEPT = 7


class Contents(NamedTuple):
    """The revisions and deletions of a database: enough to tell whether another has lost any of it."""

    revisions: dict[str, int]  # of each real evening
    deletions: Counter[str] | None  # None in release 1.0, which kept no note of them

    def lost_from(self, later: "Contents") -> set[str]:
        """The evenings that `later` lacks, or has only the start of, though nobody has deleted them since."""
        deleted = (later.deletions or Counter()) - (self.deletions or Counter())
        return {id for id, revision in self.revisions.items() if later.revisions.get(id, -1) < revision} - set(deleted)


class Backup(NamedTuple):
    path: Path
    made: datetime
    contents: Contents
    number: int  # 0 from releases 1 and 2

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def evenings(self) -> int:
        return len(self.contents.revisions)

    @property
    def order(self) -> tuple[int, int, int, datetime]:
        """A key that sorts backups by making. Those without a number go by deletions, then revisions."""
        revisions, deletions = self.contents
        return self.number, deletions.total() if deletions else 0, sum(revisions.values()), self.made


def contents(connection: sqlite3.Connection) -> Contents:
    """The revisions and deletions in a database of any release."""
    revisions = connection.execute(
        "SELECT id, (SELECT coalesce(max(seq), 0) FROM entries WHERE evening = id) FROM evenings WHERE NOT sample"
    ).fetchall()
    if not connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'deletions'").fetchone():
        return Contents(dict(revisions), None)
    return Contents(dict(revisions), Counter(id for (id,) in connection.execute("SELECT evening FROM deletions")))


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a copy without writing to it or beside it, since it may be on read-only media."""
    log = Path(f"{path}-wal")
    if log.is_file():
        # SQLite reads a write-ahead log only where it can make an index for it.
        with TemporaryDirectory() as scratch:
            shutil.copyfile(log, Path(scratch, "copy-wal"))
            with closing(sqlite3.connect(shutil.copyfile(path, Path(scratch, "copy")))) as connection:
                yield connection
    else:
        address = f"file:{quote(os.fsencode(path.resolve()))}?mode=ro&immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as connection:
            yield connection


def read(path: Path) -> Backup | None:
    """The backup in this file, or None unless it is a database of evenings."""
    try:
        made = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        with opened(path) as connection:
            return Backup(path, made, contents(connection), connection.execute("PRAGMA user_version").fetchone()[0])
    except (OSError, sqlite3.DatabaseError):
        return None


def listed(folder: Path, names: str = "*") -> list[Backup]:
    """The backups that can be read, the last made first."""
    found = filter(None, map(read, (folder / "backups").glob(f"{names}.db")))
    return sorted(found, key=lambda backup: backup.order, reverse=True)


def latest_daily(folder: Path) -> Backup | None:
    return next(iter(listed(folder, "daily-*")), None)


def copy(db: Database, folder: Path, name: str) -> None:
    """Makes a backup. One that is unfinished or damaged, or has lost evenings, never replaces a good one."""
    target = folder / "backups" / f"{name}.db"
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(".part")
    _clear_drafts(target.parent)
    try:
        _keep_if_it_holds_more(target, duplicate(db.conn, draft, _next_number(folder)))
        draft.replace(target)
    finally:
        _clear_drafts(target.parent)


def _clear_drafts(folder: Path) -> None:
    """Deletes the unfinished copies, and their journals, that a kill or a full disk can leave."""
    for pattern in ("*.part", "*.part-journal", "*.part-wal", "*.part-shm"):
        for draft in folder.glob(pattern):
            draft.unlink(missing_ok=True)


def duplicate(source: sqlite3.Connection, target: Path, number: int = 0) -> Contents:
    """Writes one whole file, and checks it."""
    with closing(sqlite3.connect(target)) as connection:
        connection.execute("PRAGMA fullfsync = ON")
        source.backup(connection)
        connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute(f"PRAGMA user_version = {number}")
        check(connection)
        return contents(connection)


def check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
        damage = sqlite3.DatabaseError()
        damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise damage


def is_sound(backup: Backup) -> bool:
    """Whether the backup is undamaged. This reads every page."""
    try:
        with opened(backup.path) as connection:
            check(connection)
    except (OSError, sqlite3.DatabaseError):
        return False
    return True


def number_as_newest(path: Path, folder: Path) -> None:
    """Numbers a database that was moved among the backups as the last made, unless it is damaged."""
    if (backup := read(path)) and is_sound(backup):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"PRAGMA user_version = {_next_number(folder)}")


def _next_number(folder: Path) -> int:
    return max((backup.number for backup in listed(folder)), default=0) + 1


def roll(db: Database, folder: Path, today: date) -> None:
    """Makes today's backup, and keeps one for each of the last days on which anything was entered."""
    copy(db, folder, f"daily-{today}")
    for old in _dailies(folder)[:-DAYS_KEPT]:
        _keep_if_it_holds_more(old, contents(db.conn))
        old.unlink(missing_ok=True)


def keep_those_that_hold_more(db: Database, folder: Path) -> None:
    """Takes every daily copy that holds more than the database out of the rotation, for good."""
    for daily in _dailies(folder):
        _keep_if_it_holds_more(daily, contents(db.conn))


def unused_path(folder: Path, kind: str, at: datetime) -> Path:
    stem = f"{kind}-{at:%Y-%m-%d-%H%M}"
    paths = (folder / "backups" / (f"{stem}-{number}.db" if number > 1 else f"{stem}.db") for number in count(1))
    return next(path for path in paths if not any(path.parent.glob(f"{path.name}*")))


def _dailies(folder: Path) -> list[Path]:
    """The paths of the daily backups: those that cannot be read, then the rest, oldest first."""
    readable = [backup.path for backup in reversed(listed(folder, "daily-*"))]
    return [path for path in (folder / "backups").glob("daily-*.db") if path not in readable] + readable


def _keep_if_it_holds_more(path: Path, current: Contents) -> None:
    backup = read(path)
    if backup and backup.contents.lost_from(current):
        kept = path.rename(unused_path(path.parents[1], "kept", backup.made))
        logging.getLogger(__name__).warning(storage.backup_set_aside(kept))
