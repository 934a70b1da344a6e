"""Puts together the parts of two copies of a group."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from companion.evening.groups.group import MOST_MEMBERS, Group, Member
from companion.evening.import_report import Part
from companion.store.exchange import parts
from companion.store.formats.groups import GROUP
from companion.store.formats.shapes import Damaged


def with_part(group: Group, source: Group, part: Part) -> Group:
    """The group, with this part as `source` has it."""
    written = GROUP.write(source)
    keys = [key for key, _ in parts.of_group(source)[part]] if part is Part.GAME else [part.value]
    return GROUP.read(GROUP.write(group) | {key: written[key] for key in keys})


def combined(here: Group, file: Group, part: Part, standing: Sequence[Any]) -> Group | None:
    """The group with this part made of facts from both copies. None if they contradict each other."""
    if part is Part.MEMBERS:
        return _with_members(here, file, standing)
    if part is Part.GAME and sorted(key for key, _ in standing) == sorted(key for key, _ in parts.of_group(here)[part]):
        return _if_sound(GROUP.write(here) | dict(standing))
    return None


def joins_two_people(here: Group, changed: Group, tables: Iterable[Sequence[str]]) -> bool:
    """Whether the change makes one person of two who sat at the same table."""
    return any(
        changed.called(one) == changed.called(other) and here.called(one) != here.called(other)
        for seated in tables
        for one, other in combinations(seated, 2)
    )


def _with_members(here: Group, file: Group, standing: Sequence[Any]) -> Group | None:
    spellings: dict[tuple[str, bool], list[str]] = {}
    for spelling, name, retired in standing:
        spellings.setdefault((name, retired), []).append(spelling)
    if len(spellings) > MOST_MEMBERS or any(name not in own for (name, _), own in spellings.items()):
        return None
    members = (
        Member(name, tuple(each for each in own if each != name), retired) for (name, retired), own in spellings.items()
    )
    group = _if_sound(GROUP.write(replace(here, members=tuple(members))))
    in_both = (spelling for member in here.members for spelling in member.spellings if file.find(spelling))
    return group if group and all(map(group.find, in_both)) else None


def _if_sound(written: object) -> Group | None:
    try:
        return GROUP.read(written)
    except Damaged:
        return None
