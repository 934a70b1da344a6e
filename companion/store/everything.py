"""Everything as one zip file: each evening as its own export, and one more file for the groups and the saved rules."""

import io
import re
import zipfile
import zlib
from dataclasses import replace
from types import SimpleNamespace
from typing import IO, Any, NamedTuple

import msgspec

from companion.evening.group import Group
from companion.store import archive, carries, evenings, groups, saved_rules, summaries
from companion.store.database import Database, reading, writing
from companion.store.formats.groups import GROUP, ID, SAVED_RULES, SavedRules
from companion.store.formats.shapes import TEXT, WHOLE, Damaged, by_name, keyed, many, plain
from companion.words import archive as say
from companion.words.problem import Problem

FORMAT = "blackjack-companion everything"
VERSION = 1
LARGEST_UNPACKED_MEGABYTES = 2000
_INDEX = "everything.json"
_ZIP_START = b"PK"
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)
_PLACED = keyed(SimpleNamespace, group=GROUP, evenings=by_name(plain(int, lambda season: season > 0)))
_CONTENTS = keyed(
    SimpleNamespace, format=TEXT, version=WHOLE, evenings=many(ID), groups=many(_PLACED), saved_rules=many(SAVED_RULES)
)


class Tally(NamedTuple):
    added: int
    skipped: int


class Report(NamedTuple):
    evenings: Tally
    groups: Tally
    saved_rules: Tally
    recorded: int  # evenings that keep results which this referee would not give


def export(db: Database) -> bytes:
    """As of one moment, and without samples."""
    packed = io.BytesIO()
    with reading(db), zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        oldest_first = [listed.evening for listed in reversed(evenings.newest_first(db))]
        contents = SimpleNamespace(
            format=FORMAT,
            version=VERSION,
            evenings=[evening.id for evening in oldest_first],
            groups=[SimpleNamespace(group=each, evenings=groups.placings(db, each.id)) for each in groups.listed(db)],
            saved_rules=saved_rules.listed(db).values(),
        )
        file.writestr(_INDEX, msgspec.json.format(_CONTENTS.dumps(contents)))
        for evening in oldest_first:
            file.writestr(_path(evening.id), archive.export_json(db, evening))
    return packed.getvalue()


def import_any(db: Database, file: IO[bytes]) -> Report | archive.Imported:
    """Takes either kind of export. Adds all that is new, or nothing. Taps go on while it is checked."""
    content = archive.read(file)
    if not content.startswith(_ZIP_START):
        return archive.import_json(db, io.BytesIO(content))
    try:
        packed = zipfile.ZipFile(io.BytesIO(content))
    except _UNREADABLE as error:
        raise Problem(say.not_a_whole_zip()) from error
    with packed:
        if sum(member.file_size for member in packed.infolist()) > LARGEST_UNPACKED_MEGABYTES * 1_000_000:
            raise Problem(say.too_large_unpacked(LARGEST_UNPACKED_MEGABYTES))
        folder = _folder_in(packed)
        contents = _checked_contents(_member(packed, folder + _INDEX))
        ids = list(dict.fromkeys(contents.evenings))
        checked = [_checked_evening(packed, folder, id) for id in ids if not evenings.find(db, id)]
    with writing(db):
        new = [each for each in checked if not evenings.find(db, each.id)]
        for each in new:
            archive.add(db, each)
        added = {each.id for each in new}
        carries.adopt(db, added, (carry for each in new for carry in each.carries))
        new_groups = [_add_group(db, each.group, each.evenings, added) for each in contents.groups]
        new_rules = [_add_rules(db, each) for each in contents.saved_rules]
    summaries.refresh(db, added)
    tallies = (Tally(sum(news), len(news) - sum(news)) for news in ([id in added for id in ids], new_groups, new_rules))
    return Report(next(tallies), next(tallies), next(tallies), sum(bool(each.recorded) for each in new))


def _path(id: str) -> str:
    return f"evenings/{id}.json"


def _folder_in(packed: zipfile.ZipFile) -> str:
    """Safari unpacks a download, and packing it again puts everything inside one folder."""
    for name in packed.namelist():
        if found := re.fullmatch(rf"([^/]+/)?{re.escape(_INDEX)}", name):
            return found[1] or ""
    raise Problem(say.not_everything())


def _member(packed: zipfile.ZipFile, name: str) -> Any:
    if name not in packed.NameToInfo:
        raise Problem(say.missing_key(name))
    try:
        with packed.open(name) as file:
            content = archive.read(file)
    except _UNREADABLE as error:
        raise Problem(say.not_a_whole_zip()) from error
    try:
        return archive.parse(io.BytesIO(content))
    except Problem as problem:
        raise Problem(say.within(name, problem.message)) from problem


def _checked_contents(data: Any) -> Any:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Problem(say.not_everything())
    try:
        version = plain(int, lambda number: number > 0).read_at(data.get("version"), "version")
        if version > VERSION:
            raise Problem(say.newer(version, VERSION))
        return _CONTENTS.read_at(data, _INDEX)
    except Damaged as damage:
        raise Problem(archive.explained(damage)) from damage


def _checked_evening(packed: zipfile.ZipFile, folder: str, id: str) -> archive.Checked:
    data = _member(packed, folder + _path(id))
    try:
        checked = archive.check(data)
        if checked.id != id:
            raise Problem(say.wrong_value("id", checked.id))
    except Problem as problem:
        raise Problem(say.within(_path(id), problem.message)) from problem
    return checked


def _add_group(db: Database, group: Group, seasons: dict[str, int], added: set[str]) -> bool:
    """A group that is here keeps all that it has, and gains the people, seasons and evenings that it lacks."""
    here = groups.find(db, group.id)
    if here:
        strangers = (member for member in group.members if not any(map(here.find, member.spellings)))
        later = group.seasons[len(here.seasons) :]
        group = replace(here, members=(*here.members, *strangers), seasons=here.seasons + later)
    groups.save(db, group)
    for evening, season in seasons.items():
        if evening in added or not here:
            groups.place(db, evening, group.id, min(season, len(group.seasons)))
    return not here


def _add_rules(db: Database, saved: SavedRules) -> bool:
    is_new = saved_rules.named(db, saved.name) is None
    if is_new:
        saved_rules.put(db, saved)
    return is_new
