"""Tells which of two copies of something is the later, with no clock.

A thing that can change is a set of *facts*: a title is one, and a log has one for each entry. Each copy counts how
often it has dropped each fact, which it knows by a hash, the fact's *mark*. Of two copies, the one that has taken up
and dropped a fact more often is right about it. This is a causal-length set.

Counts are stored by *subject*, such as an evening's id, and by *part* of it, such as its title.
"""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from companion.store.database import Database
from companion.store.formats.groups import ID
from companion.store.formats.shapes import WHOLE, Shape, by_name, provided

Dropped = Mapping[str, int]
_TIMES = by_name(provided(WHOLE, lambda times: 0 < times < 10**9))
DROPPED = Shape[Dropped](
    lambda dropped: dict(sorted(dropped.items())),
    lambda data: {ID.read(mark): times for mark, times in _TIMES.read(data).items()},
)


class Version(NamedTuple):
    facts: Mapping[str, Any]  # those that stand, by mark
    dropped: Dropped

    def changes(self, mark: str) -> int:
        """How often the fact was taken up or dropped. Odd if it stands."""
        return 2 * self.dropped.get(mark, 0) + (mark in self.facts)


def mark_of(fact: object) -> str:
    """The fact's hash. It is equal for equal JSON, however its keys are ordered and its accents composed."""
    text = unicodedata.normalize("NFC", msgspec.json.encode(fact, order="sorted").decode())
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def version(facts: Iterable[object], dropped: Dropped, implied: Iterable[object] = ()) -> Version:
    """The version with these facts. `implied` were evidently dropped, perhaps by a release that kept no count."""
    return Version({mark_of(fact): fact for fact in facts}, {mark_of(fact): 1 for fact in implied} | dict(dropped))


def merged(one: Version, other: Version) -> dict[str, Any]:
    """The facts that stand after the changes of both copies."""
    facts = {**one.facts, **other.facts}
    return {mark: fact for mark, fact in facts.items() if max(one.changes(mark), other.changes(mark)) % 2}


def later_than(one: Version, other: Version, standing: Collection[str]) -> Dropped:
    """The counts of a copy that has the facts with these marks, and has seen all the changes of both."""
    marks = {*one.facts, *one.dropped, *other.facts, *other.dropped}
    counts = {mark: (max(one.changes(mark), other.changes(mark)) + (mark not in standing)) // 2 for mark in marks}
    return {mark: times for mark, times in counts.items() if times}


def stored(db: Database, subject: str) -> dict[str, Dropped]:
    """The subject's counts, by part."""
    found = db.execute("SELECT part, counts FROM dropped WHERE subject = ? ORDER BY part", [subject])
    return {part: DROPPED.loads(counts) for part, counts in found}


def save(db: Database, subject: str, part: str, dropped: Dropped) -> None:
    if dropped:
        db.execute("REPLACE INTO dropped VALUES (?, ?, ?)", [subject, part, DROPPED.dumps(dropped)])


def note_change(
    db: Database, subject: str, part: str, old: Iterable[object], new: Iterable[object], implied: Iterable[object] = ()
) -> None:
    """Counts the old facts that are not among the new. Whatever changes a part that is exported must call this."""
    before = version(old, stored(db, subject).get(part, {}), implied)
    if gone := before.facts.keys() - set(map(mark_of, new)):
        save(db, subject, part, Counter(before.dropped) + Counter(gone))
