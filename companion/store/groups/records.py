"""Groups, and which evenings are theirs. An evening's own log knows nothing of either."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from companion.evening.groups.group import MOST_MEMBERS, Group, GroupFault, best_fit, distinct, name_key
from companion.evening.groups.summary import Past
from companion.evening.import_report import Part
from companion.game.refusal import Refused
from companion.store.caches import summaries
from companion.store.database import Database, writing
from companion.store.exchange import parts, versions
from companion.store.formats.groups import GROUP
from companion.words.groups import league
from companion.words.problem import Problem

_EVENINGS_THAT_SUGGEST_NAMES = 200


class Opened(NamedTuple):
    """A group with its evenings, and with a member for everyone else who sat at one of them."""

    group: Group
    evenings: list[Past]  # newest first


class Placing(NamedTuple):
    group: str
    season: int


def listed(db: Database) -> list[Group]:
    found = (GROUP.loads(stored) for (stored,) in db.execute("SELECT stored FROM groups"))
    return sorted(found, key=lambda group: name_key(group.name))


def find(db: Database, id: str) -> Group | None:
    row = db.execute("SELECT stored FROM groups WHERE id = ?", [id]).fetchone()
    return GROUP.loads(row[0]) if row else None


def of_evening(db: Database, evening: str) -> Group | None:
    row = db.execute("SELECT stored FROM placings JOIN groups ON id = in_group WHERE evening = ?", [evening]).fetchone()
    return GROUP.loads(row[0]) if row else None


def opened(db: Database, group: Group) -> Opened:
    evenings = summaries.newest_first(db, group.id)
    return Opened(group.knowing(score.name for past in evenings for score in past.summary.scores), evenings)


def fitting(db: Database, seated: Sequence[str]) -> Group | None:
    """The group that an evening of these people joins by name."""
    return best_fit((opened(db, group).group for group in listed(db)), seated)


def save(db: Database, group: Group) -> None:
    """Stores the group. The evenings of a season that is gone fall to the last one."""
    if old := find(db, group.id):
        new = parts.of_group(group)
        for part, before in parts.of_group(old).items():
            versions.note_change(db, group.id, part, before, new[part], parts.implied(old, part))
    query = "INSERT INTO groups VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET stored = excluded.stored"
    db.execute(query, [group.id, GROUP.dumps(group)])
    for evening, season in placings(db, group.id).items():
        if season > len(group.seasons):
            set_placing(db, evening, Placing(group.id, len(group.seasons)))


def create(db: Database, group: Group, with_past: bool) -> None:
    """Adds the group, unless it is there already. `with_past` also brings in its people's earlier evenings."""
    with writing(db):
        if not find(db, group.id):
            _check_name(db, group)
            save(db, group)
            if with_past:
                bring_in(db, group)


def change(db: Database, id: str, edit: Callable[[Group, list[Past]], Group]) -> None:
    """Edits the group. A guest is stored only by an edit about them, so a mended or undone name leaves no trace."""
    with writing(db):
        stored = find(db, id)
        if not stored:
            raise Problem(league.no_such_group())
        known, evenings = opened(db, stored)
        guests, edited = set(known.members) - set(stored.members), edit(known, evenings)
        if edited.name != stored.name:
            _check_name(db, edited)
        members = tuple(member for member in edited.members if member not in guests)
        if len(members) > max(MOST_MEMBERS, len(stored.members)):
            raise Refused(GroupFault.GROUP_FULL, most=MOST_MEMBERS)
        save(db, replace(edited, members=members))


def delete(db: Database, id: str) -> None:
    """Deletes the group. Its evenings stay."""
    db.execute("DELETE FROM groups WHERE id = ?", [id])


def joinable(db: Database, group: Group) -> list[Past]:
    """The evenings of no group at which more than half were this one's people."""
    loose = (past for past in summaries.newest_first(db) if not (past.group or past.sample))
    return [past for past in loose if best_fit([group], past.summary.seated)]


def bring_in(db: Database, group: Group) -> None:
    """Puts every joinable evening in the group."""
    evenings = joinable(db, group)
    with writing(db):
        for past in evenings:
            place(db, past.id, group.id, season_at(group, past.started))


def season_at(group: Group, started: datetime) -> int:
    return 1 + sum(datetime.fromisoformat(season.started) <= started for season in group.seasons[1:])


def place(db: Database, evening: str, group: str, season: int) -> None:
    """Puts the evening in this group and season, unless it is a sample or has a group."""
    db.execute(
        """INSERT OR IGNORE INTO placings SELECT evenings.id, groups.id, ? FROM evenings, groups
        WHERE evenings.id = ? AND NOT sample AND groups.id = ?""",
        [season, evening, group],
    )


def move(db: Database, evening: str, started: datetime, group: Group | None) -> None:
    """Puts the evening in this group, or in none. In the group that it has, an evening keeps its season."""
    old = placing(db, evening)
    if not (old and group and old.group == group.id):
        set_placing(db, evening, Placing(group.id, season_at(group, started)) if group else None)


def placing(db: Database, evening: str) -> Placing | None:
    row = db.execute("SELECT in_group, season FROM placings WHERE evening = ?", [evening]).fetchone()
    return Placing(*row) if row else None


def set_placing(db: Database, evening: str, new: Placing | None) -> None:
    """Gives the evening this group and season, in place of any that it has."""
    with writing(db):
        versions.note_change(db, evening, Part.PLACING, parts.of_value(placing(db, evening)), parts.of_value(new))
        db.execute("DELETE FROM placings WHERE evening = ?", [evening])
        if new:
            place(db, evening, *new)


def placings(db: Database, group: str) -> dict[str, int]:
    return dict(db.execute("SELECT evening, season FROM placings WHERE in_group = ? ORDER BY evening", [group]))


def has_namesake(db: Database, group: Group) -> bool:
    return any(other.id != group.id and name_key(other.name) == name_key(group.name) for other in listed(db))


def known_names(db: Database) -> list[str]:
    """Each group's people, and those of the latest evenings, without the spellings that a group has merged away."""
    groups = {group.id: group for group in listed(db)}
    names = [member.name for group in groups.values() for member in group.regulars]
    for past in summaries.newest_first(db, limit=_EVENINGS_THAT_SUGGEST_NAMES):
        group = groups.get(past.group or "")
        names += [name for name in past.summary.seated if not (past.sample or (group and group.find(name)))]
    return sorted(distinct(filter(name_key, names)), key=name_key)


def _check_name(db: Database, group: Group) -> None:
    if has_namesake(db, group):
        raise Refused(GroupFault.GROUP_NAME_TAKEN, "name", name=group.name)
