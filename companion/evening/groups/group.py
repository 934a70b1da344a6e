"""A group: the same people, evening after evening. Whoever sits under one of a member's spellings is that member."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from companion.evening import names
from companion.evening.names import checked_name, tidy
from companion.game.moves import WayOfEntry
from companion.game.refusal import Faults, Reason, Refused
from companion.game.rules import Rules

LONGEST_TITLE = 60
MOST_MEMBERS = 200
MOST_SEASONS = 200

# A few dozen names come up thousands of times in a group's evenings.
name_key = lru_cache(maxsize=4096)(names.name_key)


class GroupFault(Faults):
    NO_TITLE = Reason.BAD_INPUT
    TITLE_TOO_LONG = Reason.BAD_INPUT
    GROUP_NAME_TAKEN = Reason.BAD_INPUT
    IN_THE_GROUP_ALREADY = Reason.SEATING
    NOT_IN_THE_GROUP = Reason.SEATING
    GROUP_FULL = Reason.SEATING
    SAT_TOGETHER = Reason.SEATING
    SEATED_TWICE = Reason.SEATING
    TOO_MANY_SEASONS = Reason.BAD_INPUT


class Member(NamedTuple):
    name: str
    also: tuple[str, ...] = ()  # other spellings
    retired: bool = False  # keeps their results, and is no longer offered a seat

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.also)


class Season(NamedTuple):
    name: str  # empty if it goes by its number
    started: str


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    rules: Rules
    entry: WayOfEntry
    members: tuple[Member, ...]
    seasons: tuple[Season, ...]  # numbered from 1

    @cached_property
    def _by_key(self) -> dict[str, Member]:
        return {name_key(spelling): member for member in self.members for spelling in member.spellings}

    def find(self, spelling: str) -> Member | None:
        return self._by_key.get(name_key(spelling))

    def member(self, spelling: str) -> Member:
        if found := self.find(spelling):
            return found
        raise Refused(GroupFault.NOT_IN_THE_GROUP, name=tidy(spelling)[: names.LONGEST_NAME])

    def called(self, spelling: str) -> str:
        found = self.find(spelling)
        return found.name if found else spelling

    @property
    def regulars(self) -> list[Member]:
        """The first release let through names that draw nothing, and no evening can start with one now."""
        coming = (member for member in self.members if name_key(member.name) and not member.retired)
        return sorted(coming, key=lambda member: name_key(member.name))

    def knowing(self, spellings: Iterable[str]) -> "Group":
        """This group, with a new member for each of these spellings that is nobody's yet."""
        new = (Member(name) for name in distinct(spellings) if not self.find(name))
        return replace(self, members=(*self.members, *new))


def distinct(spellings: Iterable[str]) -> list[str]:
    """The first spelling of each name."""
    first: dict[str, str] = {}
    for spelling in dict.fromkeys(spellings):
        first.setdefault(name_key(spelling), spelling)
    return list(first.values())


def checked_title(text: str, field: str, needed: bool = True) -> str:
    """The tidied name of a group, a season, a set of rules or an evening. Refuses one that is too long."""
    title = tidy(text)
    if len(title) > LONGEST_TITLE:
        raise Refused(GroupFault.TITLE_TOO_LONG, field, most=LONGEST_TITLE, length=len(title))
    if not name_key(title) and needed:
        raise Refused(GroupFault.NO_TITLE, field)
    return title if name_key(title) else ""


def _share_of(group: Group, seated: Sequence[str]) -> float:
    """The fraction of these people who are in the group."""
    return sum(group.find(name) is not None for name in seated) / len(seated)


def best_fit(groups: Iterable[Group], seated: Sequence[str]) -> Group | None:
    """The group that has most of these people. None if none has more than half, or two have equally many."""
    fitting = sorted((each for each in groups if _share_of(each, seated) > 0.5), key=lambda g: -_share_of(g, seated))
    tied = len(fitting) > 1 and _share_of(fitting[0], seated) == _share_of(fitting[1], seated)
    return fitting[0] if fitting and not tied else None


def check_seating(group: Group, seated: Sequence[str]) -> None:
    met: dict[str, str] = {}
    for name in seated:
        if (other := met.setdefault(group.called(name), name)) != name:
            raise Refused(GroupFault.SEATED_TWICE, name=other, other=name)


def add(group: Group, text: str) -> Group:
    name = checked_name(text, ())
    if found := group.find(name):
        raise Refused(GroupFault.IN_THE_GROUP_ALREADY, "name", name=found.name)
    if len(group.members) >= MOST_MEMBERS:
        raise Refused(GroupFault.GROUP_FULL, most=MOST_MEMBERS)
    return group.knowing([name])


def rename(group: Group, member: Member, text: str) -> Group:
    """Renames a member. The old name stays as a spelling, since past evenings have it."""
    name = checked_name(text, ())
    if (found := group.find(name)) and found != member:
        raise Refused(GroupFault.IN_THE_GROUP_ALREADY, "name", name=found.name)
    return _swap(group, [member], member._replace(name=name, also=tuple(distinct([name, *member.spellings])[1:])))


def merge(group: Group, kept: Member, other: Member, tables: Iterable[Sequence[str]]) -> Group:
    """Makes two members one, unless they sat together. `tables` holds the names of each of the group's evenings."""
    if kept == other:
        return group
    if any({kept.name, other.name} <= set(map(group.called, seated)) for seated in tables):
        raise Refused(GroupFault.SAT_TOGETHER, name=kept.name, other=other.name)
    return _swap(group, [kept, other], Member(kept.name, kept.also + other.spellings, kept.retired and other.retired))


def part(group: Group, spelling: str) -> Group:
    member = group.member(spelling)
    parted = [each for each in member.also if name_key(each) == name_key(spelling)]
    rest = tuple(each for each in member.also if each not in parted)
    return _swap(group, [member], member._replace(also=rest), *map(Member, parted))


def retire(group: Group, member: Member, retired: bool) -> Group:
    return _swap(group, [member], member._replace(retired=retired))


def remove(group: Group, member: Member) -> Group:
    return _swap(group, [member])


def new_season(group: Group, name: str, started: str) -> Group:
    if len(group.seasons) >= MOST_SEASONS:
        raise Refused(GroupFault.TOO_MANY_SEASONS, most=MOST_SEASONS)
    return replace(group, seasons=(*group.seasons, Season(checked_title(name, "season", needed=False), started)))


def _swap(group: Group, old: Sequence[Member], *new: Member) -> Group:
    return replace(group, members=(*(member for member in group.members if member not in old), *new))
