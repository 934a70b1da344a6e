"""Which phone has which seat, and the host's switches for what phones may do there."""

from typing import NamedTuple

from companion.evening.names import name_key
from companion.evening.table import Presence
from companion.store.database import Database, writing
from companion.store.log.entries import Log
from companion.store.phones import wishes
from companion.words.phones import watching
from companion.words.problem import Problem


class Claim(NamedTuple):
    phone: str  # a random id, which only the phone's signed cookie proves
    device: str  # such as "iPhone"


def by_person(log: Log) -> dict[int, Claim]:
    rows = log.db.execute("SELECT person, phone, device FROM claims WHERE evening = ? ORDER BY person", [log.id])
    return {person: Claim(phone, device) for person, phone, device in rows}


def seat_of(log: Log, phone: str) -> int | None:
    return next((person for person, claim in by_person(log).items() if claim.phone == phone), None)


def take(log: Log, person: int, claim: Claim) -> None:
    """Gives the phone a free seat. It picks only once, and asking again for its own changes nothing."""
    with writing(log.db):
        table, own = log.state().table, seat_of(log, claim.phone)
        wanted = table.person(person)
        if own == person:
            return
        if own is not None:
            raise Problem(watching.has_a_seat(table.person(own)))
        if person in by_person(log):
            raise Problem(watching.seat_is_taken(wanted))
        log.db.execute("INSERT INTO claims VALUES (?, ?, ?, ?)", [log.id, person, *claim])


def carry_over(old: Log, new: Log, phone: str) -> None:
    """Gives the phone the seat of the same name in the next evening, if that is free."""
    person, taken = seat_of(old, phone), by_person(new)
    if person is None or seat_of(new, phone) is not None:
        return
    name = name_key(old.state().table.person(person).name)
    for other in new.state().table.people:
        if name_key(other.name) == name and other.id not in taken and other.presence is not Presence.LEFT:
            take(new, other.id, by_person(old)[person])


def release(log: Log, person: int) -> None:
    """Frees the seat, and deletes what its phone has asked for."""
    with writing(log.db):
        log.db.execute("DELETE FROM claims WHERE evening = ? AND person = ?", [log.id, person])
        wishes.forget(log, person)


def may_wish(db: Database) -> bool:
    """Whether phones may set stakes and skip. It holds for every evening."""
    return bool(db.execute("SELECT may_wish FROM phone_settings").fetchone()[0])


def set_may_wish(db: Database, allowed: bool) -> None:
    with writing(db):
        db.execute("UPDATE phone_settings SET may_wish = ?", [allowed])
        if not allowed:
            wishes.forget_all(db)


def may_hint(db: Database) -> bool:
    """Whether a player's phone may ask for a hint. It holds for every evening."""
    return bool(db.execute("SELECT may_hint FROM phone_settings").fetchone()[0])


def set_may_hint(db: Database, allowed: bool) -> None:
    with writing(db):
        db.execute("UPDATE phone_settings SET may_hint = ?", [allowed])
