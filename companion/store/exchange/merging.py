"""Takes from a checked file every change that this folder lacks, part by part. Nothing is ever deleted by it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import count
from typing import Any

from companion.evening.groups.group import LONGEST_TITLE, Group, name_key
from companion.evening.import_report import Conflict, ImportOutcome, Kind, Part, Report, Side, Subject
from companion.evening.records import Purpose
from companion.store.caches import summaries
from companion.store.database import Database
from companion.store.evenings import catalogue, details
from companion.store.exchange import evening_file, group_merge, log_merge, parts, versions
from companion.store.exchange.evening_file import Checked
from companion.store.exchange.everything import Contents
from companion.store.exchange.versions import Version
from companion.store.groups import carries, records, saved_rules
from companion.store.groups.records import Placing
from companion.store.groups.saved_rules import SavedRules
from companion.store.log.entries import Log

# Gives the side to keep in the conflict with this token, or None to leave it.
Choose = Callable[[str], Side | None]


def merge(db: Database, contents: Contents, choose: Choose) -> Report:
    """Merges a checked file into the database, and reports what it took and what is in conflict."""
    merger = _Merger(db, contents, choose)
    for group in contents.groups:
        merger.merge_group(group)
    merger.rename_namesakes()
    ids = [checked.id for checked in contents.evenings]
    for previous, checked in zip([None, *ids], contents.evenings, strict=False):
        merger.merge_evening(checked, previous)
    merger.merge_carries()
    for saved in contents.saved_rules:
        merger.merge_saved_rules(saved)
    return merger.report


class _Merger:
    """Merges one file. Writing a part counts what it replaces as dropped, so merged counts are saved after it."""

    def __init__(self, db: Database, contents: Contents, choose: Choose) -> None:
        self.db, self.contents, self.choose = db, contents, choose
        self.report = Report()
        self._seasons_before: dict[str, int] = {}  # of each group whose seasons were chosen from the file

    def merge_group(self, file: Group) -> None:
        found = records.find(self.db, file.id)
        subject = Subject(Kind.GROUP, file.id, (found or file).name)
        if not found:
            records.save(self.db, file)
            for part, dropped in self.contents.dropped.get(file.id, {}).items():
                versions.save(self.db, file.id, part, dropped)
            self._note(subject, ImportOutcome.ADDED)
            return
        for part in parts.of_group(file):
            found = self._merge_part_of_group(subject, part, found, file)

    def rename_namesakes(self) -> None:
        """Numbers each group from the file whose name another group has."""
        changed = self.report.having(Kind.GROUP, ImportOutcome.ADDED, ImportOutcome.UPDATED, ImportOutcome.IN_CONFLICT)
        for subject in changed:
            group = records.find(self.db, subject.id)
            if group and records.has_namesake(self.db, group):
                numbered = (replace(group, name=_numbered(group.name, number)) for number in count(2))
                free = next(each for each in numbered if not records.has_namesake(self.db, each))
                records.save(self.db, free)
                self.report.renamed.append((group.name, free.name))

    def merge_evening(self, file: Checked, previous: str | None) -> None:
        found = catalogue.find(self.db, file.id)
        if not found:
            self._add_evening(file, previous)
            return
        caption = details.caption_of(self.db, file.id)
        subject = Subject(Kind.EVENING, file.id, caption.title or file.caption.title, found.started)
        self._merge_log(subject, file)
        for part, here, there in zip((Part.TITLE, Part.NOTE), caption, file.caption, strict=True):
            ours, theirs = self._versions(file.id, part, here, there, file.dropped)
            side = self._decide(subject, part, ours, theirs, here, there)
            if side is Side.FILE:
                details.save_caption(
                    self.db, file.id, details.caption_of(self.db, file.id)._replace(**{part.value: there})
                )
            self._count(file.id, part, ours, theirs, side)
        started = datetime.fromisoformat(file.started)
        ours, theirs = self._versions(file.id, Part.DATE, found.started.isoformat(), file.started, file.dropped)
        side = self._decide(subject, Part.DATE, ours, theirs, found.started, started)
        if side is Side.FILE:
            # A zip says the season itself.
            (details.correct_date if self.contents.placings is None else details.set_date)(self.db, file.id, started)
        self._count(file.id, Part.DATE, ours, theirs, side)
        if self.contents.placings is not None:
            self._merge_placing(subject, self.contents.placings.get(file.id))

    def merge_carries(self) -> None:
        subjects = [each for each in self.report.outcomes if each.kind is Kind.EVENING]
        before = {each: Log(self.db, each.id).revision() for each in subjects}
        from_file = (carry for checked in self.contents.evenings for carry in checked.carries)
        for carry in carries.adopt(self.db, [each.id for each in subjects], from_file):
            table, debt = Log(self.db, carry.source.evening).state().table, carry.half(carry.source.evening)
            self.report.not_carried.append((table, replace(debt, purpose=Purpose.CLOSING)))
        for subject, revision in before.items():
            if Log(self.db, subject.id).revision() != revision:
                self._note(subject, ImportOutcome.UPDATED)

    def merge_saved_rules(self, file: SavedRules) -> None:
        key, here = name_key(file.name), saved_rules.find(self.db, file.name)
        subject = Subject(Kind.SAVED_RULES, key, file.name)
        ours = versions.version(saved_rules.as_facts(here), versions.stored(self.db, parts.SAVED_RULES).get(key, {}))
        theirs = versions.version(
            saved_rules.as_facts(file), self.contents.dropped.get(parts.SAVED_RULES, {}).get(key, {})
        )
        side = self._decide(subject, Part.SAVED_RULES, ours, theirs, here, file) if here else Side.FILE
        if not here:
            self._note(subject, ImportOutcome.ADDED)
        if side is Side.FILE:
            saved_rules.save(self.db, file)
        self._count(parts.SAVED_RULES, key, ours, theirs, side)

    def _merge_part_of_group(self, subject: Subject, part: Part, here: Group, file: Group) -> Group:
        ours, theirs = (
            versions.version(parts.of_group(group)[part], dropped.get(part, {}), parts.implied(group, part))
            for group, dropped in (
                (here, versions.stored(self.db, here.id)),
                (file, self.contents.dropped.get(file.id, {})),
            )
        )
        standing, taken = versions.merged(ours, theirs), group_merge.with_part(here, file, part)
        merged = taken if standing.keys() == theirs.facts.keys() else None
        if not merged and standing.keys() != ours.facts.keys():
            merged = group_merge.combined(here, file, part, list(standing.values()))
        if merged and standing.keys() != ours.facts.keys() and not self._joins_two_people(here, merged):
            self._note(subject, ImportOutcome.UPDATED)
            records.save(self.db, merged)
            versions.save(self.db, here.id, part, versions.later_than(ours, theirs, standing))
            return merged
        side = self._decide(subject, part, ours, theirs, here, file, may_take=False)
        if side is Side.FILE:
            records.save(self.db, taken)
            if part is Part.SEASONS:
                self._seasons_before[here.id] = len(here.seasons)
        self._count(here.id, part, ours, theirs, side)
        return taken if side is Side.FILE else here

    def _joins_two_people(self, here: Group, changed: Group) -> bool:
        """Whether the change makes one person of two who sat together at an evening that the file lacks."""
        in_file = self.contents.placings or {}
        own = (past for past in summaries.newest_first(self.db, here.id) if past.id not in in_file)
        return group_merge.joins_two_people(here, changed, (past.summary.seated for past in own))

    def _add_evening(self, file: Checked, previous: str | None) -> None:
        started = datetime.fromisoformat(file.started)
        evening_file.add(self.db, file, previous)
        if self.contents.placings is None:
            records.move(self.db, file.id, started, records.fitting(self.db, list(file.rows.table.names.values())))
        else:
            records.set_placing(self.db, file.id, self._in_a_season_here(self.contents.placings.get(file.id)))
            versions.save(self.db, file.id, Part.PLACING, self.contents.dropped.get(file.id, {}).get(Part.PLACING, {}))
        self._note(Subject(Kind.EVENING, file.id, file.caption.title, started), ImportOutcome.ADDED)
        self._note_recorded(file)

    def _merge_log(self, subject: Subject, file: Checked) -> None:
        ours = log_merge.here(self.db, file.id)
        theirs = log_merge.of_file(file.rows, file.dropped.get(Part.ENTRIES, {}))
        side = _later(ours, theirs)
        if not side and log_merge.settled_alike(self.db, file.id, file.rows):
            # Either will do, so long as both folders pick the same.
            side = Side.HERE if list(ours.facts) < list(theirs.facts) else Side.FILE
            self._note(subject, ImportOutcome.SAME)
        elif side:
            self._decide(subject, Part.ENTRIES, ours, theirs, None, None)
        else:
            here, there = log_merge.both(self.db, file.id, file.rows)
            if side := self._decide(subject, Part.ENTRIES, ours, theirs, here, there):
                kept, other = (here, there) if side is Side.HERE else (there, here)
                self.report.unticked += [(other.table, each) for each in other.paid_beyond(kept)]
        if side is Side.FILE:
            log_merge.take(self.db, file.id, file.rows)
            self._note_recorded(file)
        if side:
            log_merge.save(self.db, file.id, versions.later_than(ours, theirs, _facts_of(side, ours, theirs)))

    def _merge_placing(self, subject: Subject, given: Placing | None) -> None:
        here, there = records.placing(self.db, subject.id), self._in_a_season_here(given)
        # While its season was in dispute, an evening waited in the last season here.
        waited_in = self._seasons_before.get(there.group, there.season) if there else 0
        implied = [(there.group, waited_in)] if there and waited_in < there.season else []
        dropped = self.contents.dropped.get(subject.id, {})
        ours, theirs = self._versions(subject.id, Part.PLACING, here, there, dropped, implied)
        shown = (each and (records.find(self.db, each.group), each.season) for each in (here, there))
        side = self._decide(subject, Part.PLACING, ours, theirs, next(shown), next(shown))
        if side is Side.FILE:
            records.set_placing(self.db, subject.id, there)
        self._count(subject.id, Part.PLACING, ours, theirs, side)

    def _in_a_season_here(self, placing: Placing | None) -> Placing | None:
        group = records.find(self.db, placing.group) if placing else None
        return Placing(group.id, min(placing.season, len(group.seasons))) if placing and group else None

    def _versions(
        self,
        id: str,
        part: Part,
        here: object,
        file: object,
        dropped: Mapping[str, versions.Dropped],
        implied: Iterable[object] = (),
    ) -> tuple[Version, Version]:
        ours = versions.version(parts.of_value(here), versions.stored(self.db, id).get(part, {}))
        return ours, versions.version(parts.of_value(file), dropped.get(part, {}), implied)

    def _decide(
        self, subject: Subject, part: Part, ours: Version, theirs: Version, here: Any, file: Any, may_take: bool = True
    ) -> Side | None:
        """Whose copy of the part is to stand. None leaves it, as a conflict that shows `here` and `file`."""
        side = _later(ours, theirs)
        if side is None or (side is Side.FILE and not may_take):
            token = versions.mark_of([subject.id, part, sorted(ours.facts), sorted(theirs.facts)])
            side = self.choose(token)
            if side is None:
                self.report.conflicts.append(Conflict(token, subject, part, here, file))
                self._note(subject, ImportOutcome.IN_CONFLICT)
                return None
            self.report.chosen[token] = side
        same = ours.facts.keys() == theirs.facts.keys()
        self._note(
            subject, ImportOutcome.SAME if same else ImportOutcome.KEPT if side is Side.HERE else ImportOutcome.UPDATED
        )
        return side

    def _count(self, id: str, part: str, ours: Version, theirs: Version, side: Side | None) -> None:
        if side and ours != theirs:
            versions.save(self.db, id, part, versions.later_than(ours, theirs, _facts_of(side, ours, theirs)))

    def _note(self, subject: Subject, outcome: ImportOutcome) -> None:
        earlier = self.report.outcomes.get(subject, outcome)
        self.report.outcomes[subject] = min(earlier, outcome, key=lambda each: each.value)

    def _note_recorded(self, file: Checked) -> None:
        if file.recorded:
            self.report.recorded[file.id] = file.recorded


def _later(ours: Version, theirs: Version) -> Side | None:
    """The copy that has the changes of both, if either has."""
    standing = versions.merged(ours, theirs).keys()
    if ours.facts.keys() in (standing, theirs.facts.keys()):
        return Side.HERE
    return Side.FILE if standing == theirs.facts.keys() else None


def _facts_of(side: Side, ours: Version, theirs: Version) -> Mapping[str, Any]:
    return ours.facts if side is Side.HERE else theirs.facts


def _numbered(name: str, number: int) -> str:
    ending = f" ({number})"
    return name[: LONGEST_TITLE - len(ending)].rstrip() + ending
