"""An evening as versioned JSON. An import plays every entry through the referee again."""

from datetime import datetime
from fractions import Fraction
from typing import IO, Annotated, Any, NamedTuple

import msgspec

from companion.evening import actions as do
from companion.evening.table import Table
from companion.game.refusal import Refused
from companion.game.rules import HOUSE_RULES
from companion.store import codec, evenings
from companion.store.database import Database, reading, writing
from companion.store.log import Log
from companion.words.people import quoted
from companion.words.problem import Problem
from companion.words.refusals import say

FORMAT = "blackjack-companion evening"
VERSION = 1
LARGEST_MEGABYTES = 16
LARGEST_FILE = LARGEST_MEGABYTES * 1_000_000
TOO_LARGE = f"That file is larger than {LARGEST_MEGABYTES} MB, the most that an evening may be."


class _Header(msgspec.Struct):
    format: str
    version: int


class _Entry(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    at: datetime
    action: do.Action
    nets: tuple[Fraction, ...] | None = None


class _Archive(_Header, forbid_unknown_fields=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{12}\Z")]
    started: datetime
    sample: bool
    opening: do.Open
    totals: dict[str, Fraction]
    entries: list[_Entry]


class _RuleKeys(msgspec.Struct):
    rules: dict[str, Any] = {}


class _EntryOutline(msgspec.Struct):
    action: _RuleKeys


class _Outline(msgspec.Struct):
    """Every rule key in a file. Decoding `Rules` passes over those that it does not know."""

    opening: _RuleKeys
    entries: list[_EntryOutline]


def export_json(db: Database, evening: evenings.Evening) -> str:
    with reading(db):
        table = Log(db, evening.id).state().table
        first, *rest = db.execute(
            "SELECT at, action, record FROM entries WHERE evening = ? AND NOT undone ORDER BY seq", [evening.id]
        )
    entries = [
        _Entry(datetime.fromisoformat(at), codec.decode(action, do.Action), record and codec.load(record).nets)
        for at, action, record in rest
    ]
    opening = codec.decode(first[1], do.Open)
    whole = _Archive(FORMAT, VERSION, evening.id, evening.started, evening.sample, opening, _totals(table), entries)
    return codec.encode(whole) + "\n"


class Imported(NamedTuple):
    id: str
    recorded: tuple[int, ...] = ()  # the rounds that keep the file's results, where this referee would differ


def import_json(db: Database, file: IO[bytes]) -> Imported:
    """Adds the evening whole, or not at all, and returns its id."""
    archive = _read(file)
    with writing(db):
        if evenings.find(db, archive.id):
            raise _refused("That evening is here already. To replace it, delete it first.")
        try:
            _replay(db, archive)
        except Refused as refusal:
            raise _refused(f"That file is damaged. {say(refusal)}") from refusal
    return Imported(archive.id)


def _read(file: IO[bytes]) -> _Archive:
    content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise _refused(TOO_LARGE)
    try:
        text = content.decode("utf-8-sig")
        header = codec.decode(text, _Header)
        if header.format != FORMAT:
            raise _refused("That file is not an evening exported by this app.")
        if header.version != VERSION:
            raise _refused(f"That file is version {header.version}, and this release reads {VERSION}. Upgrade the app.")
        archive: _Archive = codec.decode(text, _Archive)
        _check_rule_keys(codec.decode(text, _Outline))
    except UnicodeDecodeError as error:
        raise _refused("That file is not UTF-8 text, so it is not an evening as this app exports it.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise _refused(f"That file is damaged, or is not an evening exported as JSON: {error}.") from error
    return archive


def _check_rule_keys(outline: _Outline) -> None:
    for action in (outline.opening, *(entry.action for entry in outline.entries)):
        if unknown := action.rules.keys() - HOUSE_RULES.keys():
            raise _refused(f"That file has a house rule, {quoted(min(unknown))}, that this release does not know.")


def _replay(db: Database, archive: _Archive) -> None:
    log, state = evenings.begin(db, archive.opening, archive.id, archive.started.isoformat(), archive.sample)
    for entry in archive.entries:
        state = log.append(state, entry.action)
    if _totals(state.table) != archive.totals:
        raise _refused("Its totals do not follow from its rounds.")


def _totals(table: Table) -> dict[str, Fraction]:
    return {person.name: person.chips for person in table.people}


def _refused(message: str) -> Problem:
    return Problem(message)
