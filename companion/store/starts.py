"""Starts an evening from a form."""

from hashlib import sha256

from companion.evening import actions as do
from companion.evening.group import Group
from companion.store import carries, evenings, groups
from companion.store.database import Database, writing


def start_once(db: Database, opening: do.Open, tap: str, group: Group | None = None, with_debts: bool = False) -> str:
    """The id follows from what was sent, so a form that is sent twice finds the evening that it made."""
    id = sha256(ascii((tap, opening)).encode()).hexdigest()[:12] if tap else ""
    with writing(db):
        if evenings.find(db, id) is None:
            id = evenings.begin(db, opening, id=id)[0].id
            if group:
                groups.place(db, id, group.id, len(group.seasons))
            if with_debts:
                carries.net_into(db, id)
    return id
