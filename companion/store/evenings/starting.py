"""Starts an evening: a real one, or the sample."""

import secrets
from hashlib import sha256

from msgspec.structs import replace

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.evening.events import Effect
from companion.evening.groups.group import Group
from companion.evening.play.seating import open_table
from companion.store.caches import summaries
from companion.store.database import Database, now, writing
from companion.store.evenings import catalogue
from companion.store.evenings.evening import Evening
from companion.store.groups import carries, records
from companion.store.log.rows import Rows, Step


def start(db: Database, opening: do.Open, id: str = "", started: str = "", sample: bool = False) -> Evening:
    started = started or now()
    entries = Rows(Step(started, opening, Effect(open_table(opening))))
    with writing(db):
        return catalogue.add_last(db, entries, id or secrets.token_hex(6), started, sample)


def start_sample(db: Database) -> str:
    """Plays a fresh sample evening, in place of any earlier one, and gives its id."""
    with writing(db):
        db.execute("DELETE FROM evenings WHERE sample")
        evening = start(db, sample.OPENING, sample=True)
        for action in sample.play(evening.state().table, sample.ROUNDS, sample.SEED):
            evening.submit(action)
    return evening.id


def start_once(db: Database, opening: do.Open, tap: str, group: Group | None = None, with_debts: bool = False) -> str:
    """Starts the evening of a form, and gives its id. A form that is sent twice finds the evening that it made."""
    id = sha256(ascii((tap, opening)).encode()).hexdigest()[:12] if tap else ""
    with writing(db):
        if catalogue.find(db, id) is None:
            if group and opening.rules.for_money:
                opening = replace(opening, kitty=_last_answer(db, group))
            id = start(db, opening, id).id
            if group:
                records.place(db, id, group.id, len(group.seasons))
            if with_debts:
                carries.net_into(db, id)
    return id


def _last_answer(db: Database, group: Group) -> bool | None:
    """Whether the group has a kitty, by its latest evening that said."""
    answers = (past.summary.kitty for past in summaries.newest_first(db, group.id))
    return next((answer for answer in answers if answer is not None), None)
