"""Moves debts between evenings. Both halves of a carry are always written in one transaction."""

import secrets
from collections.abc import Iterable
from itertools import dropwhile

from companion.evening.money import debts, payments
from companion.evening.money.debts import Carry, CarryEnd, Debt, Fate
from companion.evening.records import Purpose
from companion.evening.table import Table
from companion.store.database import Database, writing
from companion.store.evenings import catalogue
from companion.store.formats.groups import CARRY
from companion.store.groups import records
from companion.store.log.entries import Log
from companion.words.groups import league
from companion.words.problem import Problem


def of_evening(db: Database, evening: str) -> list[Carry]:
    query = "SELECT stored FROM carries WHERE source = :id OR target = :id ORDER BY rowid"
    return [CARRY.loads(stored) for (stored,) in db.execute(query, {"id": evening})]


def offered(db: Database, evening: str, table: Table) -> list[tuple[Debt, int, int]]:
    """The debts of the group's earlier evenings that this one can take over, newest first."""
    group = records.of_evening(db, evening)
    if not (group and table.rules.for_money):
        return []
    group, newest_first = records.opened(db, group)
    earlier = list(dropwhile(lambda past: past.id != evening, newest_first))[1:]
    return list(debts.fitting(group, earlier, table))


def net_into(db: Database, evening: str) -> None:
    """Carries into this evening every earlier debt that it is offered."""
    with writing(db):
        new = []
        for (past, due), payer, payee in offered(db, evening, Log(db, evening).state().table.between_rounds()):
            source, target = CarryEnd(past.id, due.payer or 0, due.payee or 0), CarryEnd(evening, payer, payee)
            new.append(Carry(secrets.token_hex(6), due.amount, past.summary.unit, source, target))
        _apply(db, new)


def returnable(db: Database, evening: str) -> list[Carry]:
    """The carries to or from this evening that stand, and have an evening to go back to."""
    return [each for each in of_evening(db, evening) if not each.returned and catalogue.find(db, each.source.evening)]


def send_back(db: Database, evening: str, id: str) -> None:
    with writing(db):
        for carry in returnable(db, evening):
            if carry.id == id:
                for state in catalogue.states(db, [carry.source.evening, carry.target.evening]).values():
                    state.table.between_rounds()
                _apply(db, [carry._replace(returned=True)])


def going_back(db: Database, evening: str) -> list[Carry]:
    """The carries that deleting this evening would undo. Refuses if they are neither untouched nor settled."""
    brought = [carry for carry in returnable(db, evening) if carry.target.evening == evening]
    fate = debts.fate(Log(db, evening).state().table) if brought else Fate.PAID
    if fate is Fate.PARTLY_PAID:
        raise Problem(league.debts_half_paid())
    return brought if fate is Fate.GO_BACK else []


def delete_evening(db: Database, evening: str) -> None:
    with writing(db):
        returned = [carry._replace(returned=True) for carry in going_back(db, evening)]
        catalogue.delete(db, evening)
        _apply(db, returned)


def adopt(db: Database, imported: Iterable[str], from_files: Iterable[Carry]) -> list[Carry]:
    """Brings imported evenings into line with the carries known here or in the file, inside the import's transaction.

    A carry that either side has returned is returned. So is one whose debt the other side has meanwhile paid or
    carried elsewhere, and the result lists those.
    """
    for carry in from_files:
        row = db.execute("SELECT stored FROM carries WHERE id = ?", [carry.id]).fetchone()
        known = CARRY.loads(row[0]) if row else carry
        _save(db, known._replace(returned=known.returned or carry.returned))
    touched = {carry.id: carry for evening in imported for carry in of_evening(db, evening)}
    tables = {id: state.table for id, state in catalogue.states(db, _evenings_of(touched.values())).items()}

    def has_room(carry: Carry) -> bool:
        """Whether both evenings can hold it. An earlier copy may lack a person, or be in another currency."""
        return all(debts.can_hold(tables[id], carry.half(id)) for id in _evenings_of([carry]) if id in tables)

    def is_news_to_its_source(carry: Carry) -> bool:
        id = carry.source.evening
        alike = [each for each in of_evening(db, id) if not each.returned and each.half(id) == carry.half(id)]
        return id in tables and carry in alike[tables[id].handovers.count(carry.half(id)) :]

    _apply(db, [carry if has_room(carry) else carry._replace(returned=True) for carry in touched.values()])
    needless = []
    for carry in filter(is_news_to_its_source, reversed(touched.values())):
        if _is_paid_twice(Log(db, carry.source.evening).state().table, carry):
            needless.append(carry)
            _apply(db, [carry._replace(returned=True)])
    return needless


def _is_paid_twice(source: Table, carry: Carry) -> bool:
    """Whether the carry, on top of what else these two have paid or carried, settles more than was owed."""
    owed, (_, payer, payee) = payments.balances(source), carry.source
    settled = [
        each
        for each in source.handovers
        if each.purpose is not Purpose.BROUGHT_FORWARD and (each.payer == payer or each.payee == payee)
    ]
    return len(settled) > 1 and (owed[payer] > 0 or owed[payee] < 0)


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
    for evening in filter(None, (catalogue.find(db, id) for id in sorted(_evenings_of(changed)))):
        with evening.changing() as transaction:
            for action in debts.to_agree(evening.id, transaction.state.table, of_evening(db, evening.id)):
                transaction.enter(action)
