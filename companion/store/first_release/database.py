"""Converts database 1. It has a snapshot on every entry but a plain move, and those are taken as facts."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

from companion.evening import actions as do
from companion.evening.chips import ledger
from companion.evening.events import Effect, OldText
from companion.evening.records import Record, Status
from companion.evening.table import Stint, Table
from companion.game.hand import Seat
from companion.game.moves import WayOfEntry
from companion.game.payout import outright
from companion.game.ranking import Outcome
from companion.game.refusal import Refused
from companion.game.round import Round
from companion.store.first_release import formats, playing
from companion.store.formats.shapes import wrong
from companion.store.log.rows import Rows, Step

_OUTRIGHT = {"misdeal": Outcome.VOIDED, "host’s ruling": Outcome.RULING}


class OldRow(NamedTuple):
    seq: int
    tap: str | None
    undone: int
    at: str
    action: str
    words: str
    record: str | None
    snapshot: str | None


class _Standing:
    """The entries that stood at one moment, since one that was undone later must be read against those."""

    def __init__(self, opening: Effect) -> None:
        self.effects = [(1, opening)]
        self._records: dict[int, list[Record]] = {}

    @property
    def table(self) -> Table:
        return self.effects[-1][1].table

    def record(self, number: int) -> Record | None:
        versions = self._records.get(number)
        return versions[-1] if versions else None

    def add(self, seq: int, effect: Effect) -> None:
        self.effects.append((seq, effect))
        if effect.record:
            self._records.setdefault(effect.record.number, []).append(effect.record)

    def undo(self) -> int:
        seq, effect = self.effects.pop()
        if effect.record:
            self._records[effect.record.number].pop()
        return seq


def convert(old_rows: Iterable[OldRow]) -> Rows:
    first, *rest = old_rows
    opening = formats.OPENING.loads(first.action)
    effect = Effect(_table(formats.SNAPSHOT.loads(first.snapshot or ""), playing.open_table(opening), None, None))
    rows, standing = Rows(Step(first.at, opening, effect)), _Standing(effect)
    for row in rest:
        if row.seq != len(rows.entries) + 1:
            raise wrong(row.seq)
        action, before = formats.KINDS.shape.loads(row.action), standing.table
        if isinstance(action, do.Undo):
            rows.add_undone(Step(row.at, action, Effect(before)), row.tap, undoes=standing.undo())
            continue
        effect = _effect(row, action, standing)
        standing.add(row.seq, effect)
        action = action or (playing.PAY_OUT if effect.record else None)
        step = Step(row.at, action and playing.as_today(before, action), effect)
        if row.undone or action is None:
            rows.add_undone(step, row.tap)
        else:
            rows.add(step, row.tap)
    return rows


def _effect(row: OldRow, action: formats.OldAction | None, standing: _Standing) -> Effect:
    before, played = standing.table, Effect(standing.table)
    stored = formats.RECORD.loads(row.record) if row.record else None
    if action and (row.words or not row.snapshot):
        with suppress(Refused):
            played = playing.take(before, action, stored.nets if stored else (), standing.record)
    if not row.snapshot:
        return played
    corrected = standing.record(stored.number) if stored else None
    record = _record(stored, corrected) if stored else None
    table = _table(formats.SNAPSHOT.loads(row.snapshot), before, record, corrected)
    if not row.words:
        return Effect(table, (), record)
    # A purchase or credit may let a round be paid too, which moves more than its sentence tells of.
    agrees = bool(record and not corrected) or _books(played.table) == _books(table)
    return Effect(table, played.events if played.events and agrees else (OldText(row.words),), record)


def _books(table: Table) -> object:
    return table.dealer.id, [(person.name, person.chips, person.presence) for person in table.people]


def _round(old: SimpleNamespace, seated: tuple[int, ...]) -> Round:
    seats = (Seat(id, s.stake, s.chips, s.insured, s.hands) for id, s in zip(seated, old.seats, strict=True))
    entry = WayOfEntry.TOTALS if old.by_totals else WayOfEntry.CARDS
    return Round(
        old.rules,
        old.decks,
        tuple(seats),
        entry,
        old.dealer,
        insurance_closed=old.insurance_closed,
        peeked=old.peeked,
        peek_missed=old.peek_missed,
    )


def _record(old: SimpleNamespace, corrected: Record | None) -> Record:
    round = _round(old.round, old.seated)
    by_hands = playing.kept_results(round, old.nets, old.number)
    results = tuple(
        outright(_OUTRIGHT[reason], result.net) if reason in _OUTRIGHT else result
        for result, reason in zip(by_hands, old.reasons, strict=True)
    )
    return Record(
        old.number, old.dealer, old.stint, round, results, old.standing, corrected.version + 1 if corrected else 0
    )


def _table(old: SimpleNamespace, before: Table, record: Record | None, corrected: Record | None) -> Table:
    """Today's table for a snapshot. What version 1 did not keep follows from the table before and the record."""
    played = {person.id: person.played for person in before.people}
    misdealt = bool(old.payout and old.payout.headline.startswith("Misdeal"))
    table = Table(
        rules=old.rules,
        people=tuple(replace(person, played=played.get(person.id, 0)) for person in old.people),
        stint=Stint(old.dealer_id, old.stint, old.dealt, old.on_credit),
        entry=WayOfEntry.TOTALS if old.by_totals else WayOfEntry.CARDS,
        house=old.house,
        number=old.number,
        voided=old.voided,
        deals=before.deals + bool(old.round and not before.round),
        passed_from=_passed_from(old, before, record),
        cards_used=old.cards_used,
        least_decks=old.least_decks,
        ended=old.ended,
        round=old.round and _round(old.round, old.seated),
        payout=(record or before.payout) if old.payout and not misdealt else None,
        misdealt=misdealt,
        house_shares=None,
    )
    if record is None:
        return table
    return ledger.count_as_played(table, [*record.round.players, record.bank], _counts(record) - _counts(corrected))


def _counts(record: Record | None) -> bool:
    return record is not None and record.status is not Status.VOIDED


def _passed_from(old: SimpleNamespace, before: Table, record: Record | None) -> Stint | None:
    if not old.payout or old.payout.dealt_before_passing is None:
        return None
    if record:
        return replace(before.stint, dealt=old.payout.dealt_before_passing + 1)
    return before.passed_from if old.stint == before.stint.number else None
