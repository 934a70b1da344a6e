"""The tables that the home page offers to carry on with, each once."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.evening.groups.group import Group, name_key
from companion.store.caches import summaries
from companion.store.database import Database
from companion.store.evenings import catalogue
from companion.store.evenings.catalogue import Listed
from companion.store.groups import records

_EVENINGS_COMPARED = 20


class Returning(NamedTuple):
    """An evening, a group, or an evening of a group."""

    listed: Listed | None
    group: Group | None
    offers_next: bool = True  # only the latest evening does, and the first line of each group
    could_be_a_group: bool = False


def tables(db: Database, groups: Sequence[Group]) -> list[Returning]:
    """The latest evening, every other that is open, and then the groups that none of those belongs to."""
    evenings = {each.evening.id: each for each in (*catalogue.newest_first(db, 1), *catalogue.still_open(db))}
    found: list[Returning] = []
    shown: set[str] = set()
    for id, listed in evenings.items():
        group = records.of_evening(db, id)
        found.append(Returning(listed, group, offers_next=group.id not in shown if group else not found))
        shown |= {group.id} if group else set()
    if found and (latest := found[0].listed) and not found[0].group:
        found[0] = found[0]._replace(could_be_a_group=_came_before(db, latest))
    return found + [Returning(None, group) for group in groups if group.id not in shown]


def _came_before(db: Database, latest: Listed) -> bool:
    """Whether most of the people at another recent evening, which is in no group, were at this one."""
    here = {name_key(person.name) for person in latest.table.people}
    for past in summaries.newest_first(db, limit=_EVENINGS_COMPARED):
        seated = set(map(name_key, past.summary.seated))
        if past.counts and not past.group and past.id != latest.evening.id and 2 * len(here & seated) > len(seated):
            return True
    return False
