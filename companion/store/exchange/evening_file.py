"""An evening to and from a versioned JSON file. An import keeps the file's results, whatever today's referee says."""

import unicodedata
from collections.abc import Iterator, Mapping
from types import MappingProxyType, SimpleNamespace
from typing import IO, Any, NamedTuple

import msgspec

from companion.evening.import_report import Part
from companion.evening.money.debts import Carry
from companion.evening.records import Record
from companion.game.ranking import Outcome
from companion.store.database import Database
from companion.store.evenings import catalogue, details
from companion.store.evenings.details import Caption
from companion.store.evenings.evening import Evening
from companion.store.exchange import audit, exported_log, log_merge, versions
from companion.store.first_release import export
from companion.store.formats.groups import CARRY, ID, NOTE, TITLE
from companion.store.formats.shapes import (
    AMOUNT,
    FLAG,
    POSITIVE,
    TEXT,
    TIME,
    WHOLE,
    Damaged,
    Flaw,
    Shape,
    by_name,
    keyed,
    many,
)
from companion.store.groups import carries
from companion.store.log.entries import Log
from companion.store.log.rows import Rows, Step
from companion.words.host import exchange
from companion.words.problem import Problem

FORMAT = "blackjack-companion evening"
VERSION = 3
LARGEST_MEGABYTES = 64
LARGEST_FILE = LARGEST_MEGABYTES * 1_000_000
# Each list or object takes far more memory than it does text. An export of the largest size has about half as many.
MOST_BRACKETS = 4_000_000

_TOTALS = by_name(AMOUNT)
_IN_EVERY_VERSION: dict[str, Shape[Any]] = {
    "format": TEXT,
    "version": WHOLE,
    "id": ID,
    "started": TIME,
    "sample": FLAG,
    "totals": _TOTALS,
}
_EXTRAS: dict[str, Shape[Any]] = {"title": TITLE, "note": NOTE, "carries": many(CARRY)}
_DROPPED: Shape[Any] = keyed(dict, **dict.fromkeys(("entries", "title", "note", "date"), versions.DROPPED))
_READERS = {
    1: (export.KEYS, export.steps),
    2: (exported_log.KEYS | _EXTRAS, exported_log.steps),
    3: (exported_log.KEYS | _EXTRAS | {"dropped": _DROPPED}, exported_log.steps),
}


class Checked(NamedTuple):
    """An evening that is ready to be added."""

    id: str
    started: str
    sample: bool
    recorded: tuple[int, ...]
    rows: Rows
    caption: Caption = Caption()
    carries: tuple[Carry, ...] = ()
    dropped: Mapping[str, versions.Dropped] = MappingProxyType({})  # by part


def too_large() -> str:
    return exchange.too_large(LARGEST_MEGABYTES)


def document(db: Database, evening: Evening) -> dict[str, Any]:
    with db.atomic():
        table, entries = Log(db, evening.id).state().table, Log(db, evening.id).standing()
        extras = details.caption_of(db, evening.id)._asdict() | {"carries": carries.of_evening(db, evening.id)}
        dropped: dict[str, versions.Dropped] = {Part.TITLE: {}, Part.NOTE: {}, Part.DATE: {}}
        dropped |= versions.stored(db, evening.id) | {Part.ENTRIES: log_merge.here(db, evening.id).dropped}
    return {
        "format": FORMAT,
        "version": VERSION,
        "id": evening.id,
        "started": evening.started.isoformat(),
        "sample": evening.sample,
        "totals": _TOTALS.write({person.name: person.chips for person in table.people}),
        "money": exported_log.money_of(table),
        **{key: _EXTRAS[key].write(value) for key, value in extras.items()},
        "dropped": _DROPPED.write(SimpleNamespace(**dropped)),
        **exported_log.write(entries),
    }


def export_json(db: Database, evening: Evening) -> str:
    return msgspec.json.encode(document(db, evening)).decode() + "\n"


def read(file: IO[bytes]) -> bytes:
    content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise Problem(too_large())
    return content


def parse(content: bytes) -> Any:
    if not content.strip():
        raise Problem(exchange.empty())
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Problem(exchange.not_utf8()) from error
    if not text.lstrip().startswith("{"):
        raise Problem(exchange.not_json())
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise Problem(exchange.too_many_brackets(MOST_BRACKETS))
    try:
        # An editor may have saved accents apart from their letters.
        return msgspec.json.decode(unicodedata.normalize("NFC", text))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Problem(exchange.not_whole()) from error


def check(data: Any) -> Checked:
    """Reads and audits a parsed export. It is slow for a long evening, and needs no database."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Problem(exchange.not_an_evening())
    try:
        version = version_of(data, VERSION)
        keys, read_steps = _READERS[version]
        file = keyed(SimpleNamespace, **_IN_EVERY_VERSION, **keys).read(data)
        rows, records = _audited(read_steps(file))
    except Damaged as damage:
        raise Problem(explained(damage)) from damage
    except RecursionError as error:
        raise Problem(exchange.not_an_evening()) from error
    if {person.name: person.chips for person in rows.table.people} != file.totals:
        raise Problem(exchange.wrong_totals())
    recorded = tuple(number for number, record in records.items() if _is_recorded(record))
    checked = Checked(file.id, file.started, file.sample, recorded, rows)
    if version == 1:
        return checked
    for index, carry in enumerate(file.carries):
        if file.id not in (carry.source.evening, carry.target.evening):
            raise Problem(exchange.wrong_value(f"carries/{index}", carry.id))
    checked = checked._replace(caption=Caption(file.title, file.note), carries=file.carries)
    return checked if version == 2 else checked._replace(dropped=file.dropped)


def version_of(data: Mapping[str, object], newest: int) -> int:
    """The version that a file states. One that is newer than this release reads is refused."""
    version = POSITIVE.read_at(data.get("version"), "version")
    if version > newest:
        raise Problem(exchange.newer(version, newest))
    return version


def add(db: Database, checked: Checked, after: str | None = None) -> None:
    """Adds an evening that is not here, later than `after`."""
    catalogue.add(db, checked.rows, checked.id, checked.started, checked.sample, after)
    details.save_caption(db, checked.id, checked.caption)
    for part, dropped in checked.dropped.items():
        versions.save(db, checked.id, part, dropped)


def _audited(steps: Iterator[Step]) -> tuple[Rows, dict[int, Record]]:
    opening = next(steps)
    rows, records = Rows(opening), dict[int, Record]()
    _audit(rows, opening, None, 0)
    if rows.table.number != 1 or any(person.net for person in rows.table.people):
        raise Problem(exchange.wrong_totals())
    for position, step in enumerate(steps, start=1):
        record = step.effect.record
        _audit(rows, step, records.get(record.number) if record else None, position)
        rows.add(step)
        if record:
            records[record.number] = record
    return rows, records


def _audit(rows: Rows, step: Step, corrected: Record | None, position: int) -> None:
    if name := audit.repeated_name(step.effect.table):
        raise Problem(exchange.repeated_name(name))
    if (name := audit.refused_name(step.effect.table)) is not None:
        raise Problem(exchange.refused_name(name))
    if not audit.is_consistent(rows.table, step.effect, corrected):
        raise Problem(exchange.impossible(position))
    if not audit.balances(rows.table, step.effect, corrected):
        raise Problem(exchange.unbalanced(position))


def _is_recorded(record: Record) -> bool:
    return any(result.hands[0].outcome is Outcome.RECORDED for result in record.results)


def explained(damage: Damaged) -> str:
    if damage.flaw is Flaw.WRONG_VALUE:
        return exchange.wrong_value(damage.where, damage.value)
    return (exchange.missing_key if damage.flaw is Flaw.MISSING_KEY else exchange.unknown_key)(damage.where)
