"""What an import found when it compared a file with this folder."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from companion.evening.records import Handover
from companion.evening.table import Table


class Part(StrEnum):
    """A part of an evening or a group that is compared on its own. The values are stored."""

    ENTRIES = "entries"
    TITLE = "title"
    NOTE = "note"
    DATE = "date"
    PLACING = "placing"
    NAME = "name"
    GAME = "game"
    MEMBERS = "members"
    SEASONS = "seasons"
    SAVED_RULES = "saved_rules"


class Side(StrEnum):
    HERE = "here"
    FILE = "file"

    @property
    def other(self) -> "Side":
        return Side.FILE if self is Side.HERE else Side.HERE


class Kind(Enum):
    EVENING = auto()
    GROUP = auto()
    SAVED_RULES = auto()


class ImportOutcome(Enum):
    """What an import did with one thing. Where its parts fared differently, the first of these that applies."""

    IN_CONFLICT = auto()
    ADDED = auto()
    UPDATED = auto()
    KEPT = auto()  # the copy here is the later, or was chosen
    SAME = auto()


class Subject(NamedTuple):
    """An evening, a group or a set of saved rules."""

    kind: Kind
    id: str
    name: str
    started: datetime | None = None


class Played(NamedTuple):
    """One copy of an evening's log."""

    table: Table
    last_entry: datetime

    def paid_beyond(self, other: "Played") -> list[Handover]:
        """The payments that this copy has noted and the other has not."""
        more = Counter(self.table.handovers) - Counter(other.table.handovers)
        return [each for each in more.elements() if not each.is_carried]


class Conflict(NamedTuple):
    """A part that both sides changed. The token changes with either copy, so a choice binds only what was shown."""

    token: str
    subject: Subject
    part: Part
    here: Any
    file: Any


@dataclass
class Report:
    outcomes: dict[Subject, ImportOutcome] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)  # left for the user
    chosen: dict[str, Side] = field(default_factory=dict)  # by a conflict's token
    recorded: dict[str, tuple[int, ...]] = field(default_factory=dict)  # by evening: rounds that are not refereed
    renamed: list[tuple[str, str]] = field(default_factory=list)  # groups whose name was taken: it, and the new one
    not_carried: list[tuple[Table, Handover]] = field(default_factory=list)  # debts that were settled already
    unticked: list[tuple[Table, Handover]] = field(default_factory=list)  # paid only in a copy that was not chosen
    backup: str = ""  # holds the copies that were not chosen

    def having(self, kind: Kind, *outcomes: ImportOutcome) -> list[Subject]:
        return [each for each, outcome in self.outcomes.items() if each.kind is kind and outcome in outcomes]
