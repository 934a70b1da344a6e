"""Reads export 1. It holds only the actions and each round's nets, so the evening is played again."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from companion.evening.events import Effect
from companion.evening.records import Record
from companion.game.refusal import Refused
from companion.store.first_release import formats, playing
from companion.store.formats.shapes import AMOUNT, ANYTHING, TIME, Shape, keyed, many
from companion.store.log.rows import Step
from companion.words import refusals
from companion.words.host import exchange
from companion.words.problem import Problem

KEYS: dict[str, Shape[Any]] = {"opening": formats.OPENING, "entries": many(ANYTHING)}
_ENTRY = keyed(lambda **keys: SimpleNamespace(**keys, nets=()), at=TIME, action=formats.ACTION)
_ENTRY_WITH_NETS = keyed(SimpleNamespace, at=TIME, action=formats.ACTION, nets=many(AMOUNT, least=1))


def steps(file: Any) -> Iterator[Step]:
    """Plays the file. A move that today's referee refuses is passed over, if the file says how its round ended."""
    try:
        table = playing.open_table(file.opening)
    except Refused as refusal:
        raise Problem(exchange.opening_refused(refusals.say(refusal))) from refusal
    yield Step(file.started, file.opening, Effect(table))
    records: dict[int, Record] = {}
    doubt: Problem | None = None
    for position, data in enumerate(file.entries, start=1):
        shape = _ENTRY_WITH_NETS if isinstance(data, dict) and "nets" in data else _ENTRY
        entry = shape.read_at(data, "entries", position - 1)
        if entry.action is None and not entry.nets:
            continue
        effect = Effect(table)
        try:
            try:
                effect = playing.take(table, entry.action, entry.nets, records.get) if entry.action else effect
            except Refused as refusal:
                if not playing.is_for_the_round(table, entry.action):
                    raise
                doubt = doubt or Problem(exchange.entry_refused(position, refusals.say(refusal, table)))
            if entry.nets and not effect.record:
                effect = playing.settled(effect, entry.nets, refereed=doubt is None)
        except Refused as refusal:
            raise Problem(exchange.entry_refused(position, refusals.say(refusal, table))) from refusal
        if effect.record:
            if effect.record.nets != entry.nets:
                raise Problem(exchange.unbalanced(position))
            records[effect.record.number] = effect.record
        yield Step(entry.at, playing.as_today(table, entry.action or playing.PAY_OUT), effect)
        table, doubt = effect.table, doubt if effect.table.round else None
    if doubt:
        raise doubt
