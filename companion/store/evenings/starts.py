"""Starts an evening from a form."""

from hashlib import sha256

from msgspec.structs import replace

from companion.evening import actions as do
from companion.evening.groups.group import Group
from companion.store.caches import summaries
from companion.store.database import Database, writing
from companion.store.evenings import catalogue
from companion.store.groups import carries, records


def start_once(db: Database, opening: do.Open, tap: str, group: Group | None = None, with_debts: bool = False) -> str:
    """The id follows from what was sent, so a form that is sent twice finds the evening that it made."""
    id = sha256(ascii((tap, opening)).encode()).hexdigest()[:12] if tap else ""
    with writing(db):
        if catalogue.find(db, id) is None:
            if group and opening.rules.for_money:
                opening = replace(opening, kitty=_last_answer(db, group))
            id = catalogue.begin(db, opening, id=id)[0].id
            if group:
                records.place(db, id, group.id, len(group.seasons))
            if with_debts:
                carries.net_into(db, id)
    return id


def _last_answer(db: Database, group: Group) -> bool | None:
    """Whether the group has a kitty, by its latest evening that said."""
    answers = (past.summary.kitty for past in summaries.newest_first(db, group.id))
    return next((answer for answer in answers if answer is not None), None)
