"""The parts that an import compares one by one, and each part as the facts that `versions` counts.

Marks are stored and exported, so a fact that is laid out differently is no longer known as dropped.
"""

from collections.abc import Iterator
from typing import Any

from companion.evening.groups.group import Group
from companion.evening.import_report import Part
from companion.store.formats.groups import GROUP

SAVED_RULES = "saved_rules"  # the subject of them all, with a part for each name
_MOST_SPELLINGS_TRACED = 20


def of_value(value: object) -> list[Any]:
    """A single value as facts. An empty one is no fact, so any other is later than one never filled in."""
    return [value] if value else []


def of_group(group: Group) -> dict[Part, list[Any]]:
    return {
        Part.NAME: [group.name],
        Part.GAME: [each for each in GROUP.write(group).items() if each[0] not in ("id", "name", "members", "seasons")],
        Part.MEMBERS: [(spelling, each.name, each.retired) for each in group.members for spelling in each.spellings],
        Part.SEASONS: [(number, *season) for number, season in enumerate(group.seasons, 1)],
    }


def implied(group: Group, part: Part) -> Iterator[Any]:
    """What a group shows that it has dropped: people once went by their other spellings, and were not retired."""
    for member in group.members if part is Part.MEMBERS else ():
        spellings = member.spellings[:_MOST_SPELLINGS_TRACED]
        for name in spellings if member.retired else spellings[1:]:
            yield from ((spelling, name, False) for spelling in spellings)
