"""Moves debts between evenings. Both halves of a carry are always written in one transaction."""

import secrets
from collections.abc import Iterable
from itertools import dropwhile

from companion.evening import debts
from companion.evening.debts import Carry, Debt, End, Fate
from companion.evening.table import Table
from companion.store import evenings, groups
from companion.store.database import Database, writing
from companion.store.formats.groups import CARRY
from companion.store.log import Log
from companion.words import groups as say
from companion.words.problem import Problem


def of_evening(db: Database, evening: str) -> list[Carry]:
    query = "SELECT stored FROM carries WHERE source = :id OR target = :id ORDER BY rowid"
    return [CARRY.loads(stored) for (stored,) in db.execute(query, {"id": evening})]


def offered(db: Database, evening: str, table: Table) -> list[tuple[Debt, int, int]]:
    """The debts of the group's earlier evenings that this one can take over, newest first."""
    group = groups.of_evening(db, evening)
    if not (group and table.rules.for_money):
        return []
    group, newest_first = groups.opened(db, group)
    earlier = list(dropwhile(lambda past: past.id != evening, newest_first))[1:]
    return list(debts.fitting(group, earlier, table))


def net_into(db: Database, evening: str) -> None:
    """Takes over all that is offered. Must be called inside `database.writing`."""
    new = []
    for (past, due), payer, payee in offered(db, evening, Log(db, evening).state().table.between_rounds()):
        source, target = End(past.id, due.payer or 0, due.payee or 0), End(evening, payer, payee)
        new.append(Carry(secrets.token_hex(6), due.amount, past.summary.unit, source, target))
    _apply(db, new)


def returnable(db: Database, evening: str) -> list[Carry]:
    """Those to or from this evening that stand, and have an evening to go back to."""
    return [each for each in of_evening(db, evening) if not each.returned and evenings.find(db, each.source.evening)]


def send_back(db: Database, evening: str, id: str) -> None:
    with writing(db):
        for carry in returnable(db, evening):
            if carry.id == id:
                for state in evenings.states(db, [carry.source.evening, carry.target.evening]).values():
                    state.table.between_rounds()
                _apply(db, [carry._replace(returned=True)])


def going_back(db: Database, evening: str) -> list[Carry]:
    """The carries that deleting this evening would undo. Refuses if they are neither untouched nor settled."""
    brought = [carry for carry in returnable(db, evening) if carry.target.evening == evening]
    fate = debts.fate(Log(db, evening).state().table) if brought else Fate.SETTLED
    if fate is Fate.TANGLED:
        raise Problem(say.debts_half_paid())
    return brought if fate is Fate.GO_BACK else []


def delete_evening(db: Database, evening: str) -> None:
    with writing(db):
        returned = [carry._replace(returned=True) for carry in going_back(db, evening)]
        evenings.delete(db, evening)
        _apply(db, returned)


def adopt(db: Database, added: Iterable[str], from_files: Iterable[Carry]) -> None:
    """After an import, inside its transaction. What is known here of a carry wins over a file, which may be older."""
    for carry in from_files:
        if not db.execute("SELECT 1 FROM carries WHERE id = ?", [carry.id]).fetchone():
            _save(db, carry)
    touched = {carry.id: carry for evening in added for carry in of_evening(db, evening)}
    tables = {id: state.table for id, state in evenings.states(db, _evenings_of(touched.values())).items()}

    def has_room(carry: Carry) -> bool:
        """An earlier copy of an evening may lack one of the people, or be in another currency."""
        return all(debts.can_hold(tables[id], carry.half(id)) for id in _evenings_of([carry]) if id in tables)

    _apply(db, [carry if has_room(carry) else carry._replace(returned=True) for carry in touched.values()])


def _evenings_of(carries: Iterable[Carry]) -> set[str]:
    return {end.evening for carry in carries for end in (carry.source, carry.target)}


def _save(db: Database, carry: Carry) -> None:
    db.execute(
        "INSERT INTO carries VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET stored = excluded.stored",
        [carry.id, carry.source.evening, carry.target.evening, CARRY.dumps(carry)],
    )


def _apply(db: Database, changed: list[Carry]) -> None:
    for carry in changed:
        _save(db, carry)
    for id in evenings.states(db, _evenings_of(changed)):
        log = Log(db, id)
        state = log.state()
        seen = state.revision
        for action in debts.to_agree(id, state.table, of_evening(db, id)):
            state = log.append(state, action, None, seen)
