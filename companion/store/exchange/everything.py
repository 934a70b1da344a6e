"""Everything as one zip file: each evening as its own export, and one more file for the groups and the saved rules."""

import io
import struct
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from types import MappingProxyType, SimpleNamespace
from typing import Any, NamedTuple

import msgspec

from companion.evening.groups.group import MOST_MEMBERS, Group, GroupFault
from companion.evening.import_report import Part
from companion.game.refusal import Refused
from companion.store.database import Database
from companion.store.evenings import catalogue
from companion.store.exchange import audit, evening_file, parts, versions
from companion.store.formats.groups import GROUP, ID, SAVED_RULES, SavedRules
from companion.store.formats.shapes import POSITIVE, TEXT, WHOLE, Damaged, Shape, by_name, keyed, many
from companion.store.groups import records, saved_rules
from companion.store.groups.records import Placing
from companion.words import refusals
from companion.words.host import exchange
from companion.words.problem import Problem

FORMAT = "blackjack-companion everything"
VERSION = 2
LARGEST_INSIDE_MEGABYTES = 32
LARGEST_UNPACKED_MEGABYTES = 2000
_INDEX = "everything.json"
_UNREADABLE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OverflowError, RuntimeError, ValueError)
_ENCRYPTED = 1
_FIRST_KEYS: dict[str, Shape[Any]] = {
    "format": TEXT,
    "version": WHOLE,
    "evenings": many(ID),
    "saved_rules": many(SAVED_RULES),
    "groups": many(keyed(SimpleNamespace, group=GROUP, evenings=by_name(POSITIVE))),
}
_INDEXES = {
    1: keyed(lambda **keys: SimpleNamespace(**keys, dropped={}), **_FIRST_KEYS),
    2: keyed(SimpleNamespace, **_FIRST_KEYS, dropped=by_name(by_name(versions.DROPPED))),
}


class Contents(NamedTuple):
    """What a checked file holds."""

    evenings: Sequence[evening_file.Checked]  # oldest first
    groups: Sequence[Group] = ()
    placings: Mapping[str, Placing] | None = None  # None for one evening alone, whose file names no group
    saved_rules: Sequence[SavedRules] = ()
    dropped: Mapping[str, Mapping[str, versions.Dropped]] = MappingProxyType({})  # by subject, then part


def export(db: Database) -> bytes:
    """The zip of every evening, group and saved rules, as of one moment and without samples."""
    packed = io.BytesIO()
    with db.atomic(), zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        oldest_first, all_groups = [each.evening for each in reversed(catalogue.newest_first(db))], records.listed(db)
        dropped = {id: versions.stored(db, id) for id in (*(group.id for group in all_groups), parts.SAVED_RULES)}
        for evening in oldest_first:
            if placings := versions.stored(db, evening.id).get(Part.PLACING):
                dropped[evening.id] = {Part.PLACING: placings}
        index = SimpleNamespace(
            format=FORMAT,
            version=VERSION,
            evenings=[evening.id for evening in oldest_first],
            groups=[SimpleNamespace(group=each, evenings=records.placings(db, each.id)) for each in all_groups],
            saved_rules=saved_rules.listed(db).values(),
            dropped={subject: counts for subject, counts in dropped.items() if counts},
        )
        file.writestr(_INDEX, msgspec.json.format(_INDEXES[VERSION].dumps(index)))
        for evening in oldest_first:
            file.writestr(_path(evening.id), evening_file.export_json(db, evening))
    return packed.getvalue()


def check(content: bytes) -> Contents:
    try:
        packed = zipfile.ZipFile(io.BytesIO(content))
    except _UNREADABLE as error:
        raise Problem(exchange.not_a_whole_zip()) from error
    with packed:
        members = _members(packed)
        index = _checked_index(_parsed(packed, members, _INDEX))
        checked = [_checked_evening(_parsed(packed, members, _path(id)), id) for id in dict.fromkeys(index.evenings)]
    placings = {id: Placing(each.group.id, season) for each in index.groups for id, season in each.evenings.items()}
    return Contents(checked, [each.group for each in index.groups], placings, index.saved_rules, index.dropped)


def _path(id: str) -> str:
    return f"evenings/{id}.json"


def _members(packed: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The zip's files, by their paths from the index. Repacking adds folders, and on Windows backslashes."""
    by_path = {member.filename.replace("\\", "/"): member for member in packed.infolist()}
    indexes = [path for path in by_path if path.rpartition("/")[2] == _INDEX]
    if not indexes:
        raise Problem(exchange.not_everything())
    folder = min(indexes, key=len).removesuffix(_INDEX)
    members = {path.removeprefix(folder): member for path, member in by_path.items() if path.startswith(folder)}
    if sum(member.file_size for member in members.values()) > LARGEST_UNPACKED_MEGABYTES * 1_000_000:
        raise Problem(exchange.too_large_unpacked(LARGEST_UNPACKED_MEGABYTES))
    for path, member in members.items():
        if path.endswith(".json") and member.file_size > LARGEST_INSIDE_MEGABYTES * 1_000_000:
            raise Problem(exchange.too_large_inside(path, LARGEST_INSIDE_MEGABYTES))
    return members


def _parsed(packed: zipfile.ZipFile, members: Mapping[str, zipfile.ZipInfo], path: str) -> Any:
    member = members.get(path)
    if member is None:
        raise Problem(exchange.missing_key(path))
    # Python unpacks the other methods with no bound on memory.
    if member.flag_bits & _ENCRYPTED or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Problem(exchange.packed_otherwise())
    try:
        with packed.open(member) as file:
            content = file.read(member.file_size + 1)
    except _UNREADABLE as error:
        raise Problem(exchange.not_a_whole_zip()) from error
    try:
        return evening_file.parse(content)
    except Problem as problem:
        raise Problem(exchange.within(path, problem.message)) from problem


def _checked_index(data: Any) -> Any:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Problem(exchange.not_everything())
    try:
        index = _INDEXES[evening_file.version_of(data, VERSION)].read_at(data, _INDEX)
    except Damaged as damage:
        raise Problem(evening_file.explained(damage)) from damage
    for number, each in enumerate(index.groups):
        _check_members(each.group, f"{_INDEX}/groups/{number}/group/members")
    return index


def _check_members(group: Group, path: str) -> None:
    if len(group.members) > MOST_MEMBERS:
        raise Problem(exchange.within(_INDEX, refusals.say(Refused(GroupFault.GROUP_FULL, most=MOST_MEMBERS))))
    for member in group.members:
        for spelling in member.spellings:
            if not audit.was_ever_a_name(spelling):
                raise Problem(exchange.wrong_value(path, spelling))


def _checked_evening(data: Any, id: str) -> evening_file.Checked:
    try:
        checked = evening_file.check(data)
        if checked.id != id:
            raise Problem(exchange.wrong_value("id", checked.id))
    except Problem as problem:
        raise Problem(exchange.within(_path(id), problem.message)) from problem
    return checked
