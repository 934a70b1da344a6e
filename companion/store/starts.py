"""Starts an evening from a form."""

from hashlib import sha256

from companion.evening import actions as do
from companion.store import evenings
from companion.store.database import Database, writing


def start_once(db: Database, opening: do.Open, tap: str) -> str:
    """The id follows from what was sent, so a form that is sent twice finds the evening that it made."""
    if not tap:
        return evenings.start(db, opening)
    id = sha256(ascii((tap, opening)).encode()).hexdigest()[:12]
    with writing(db):
        if evenings.find(db, id) is None:
            evenings.begin(db, opening, id=id)
    return id
