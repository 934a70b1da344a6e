"""Checks an imported evening, entry by entry, without asking the referee: it must be consistent, and balance."""

import unicodedata
from collections import Counter
from fractions import Fraction
from functools import lru_cache

from companion.evening import events
from companion.evening.events import Effect
from companion.evening.names import LONGEST_NAME, LONGEST_NOTE, STRAY_MARKS, checked_name, name_key
from companion.evening.play.seating import MOST_AT_THE_TABLE, MOST_IN_AN_EVENING
from companion.evening.records import HOUSE, Record, Status
from companion.evening.table import Table
from companion.game.moves import DEALER, WayOfEntry
from companion.game.payout import hands_that_count
from companion.game.presets import parse_rules
from companion.game.ranking import Outcome
from companion.game.refusal import Refused
from companion.game.round import Round
from companion.game.rules import HOUSE_RULES, MOST_DECKS

_GIVEN_OUTRIGHT = (Outcome.AMOUNT, Outcome.RULING, Outcome.VOIDED, Outcome.RECORDED)
_LARGEST_COUNT = 10**12


def repeated_name(table: Table) -> str | None:
    return _repeated(tuple(table.names.values()), _is_from_an_earlier_release(table))


def refused_name(table: Table) -> str | None:
    """A name that could not have been typed in the release that began the evening, if there is one."""
    is_allowed = was_ever_a_name if _is_from_an_earlier_release(table) else _is_a_name
    return next((name for name in table.names.values() if not is_allowed(name)), None)


@lru_cache(maxsize=256)
def was_ever_a_name(name: str) -> bool:
    """Whether the first release allowed it. That let through marks of direction and blank letters."""
    kinds = set(map(unicodedata.category, name[: LONGEST_NAME + 1]))
    is_one_line = name == name.strip() and not kinds & {"Cc", "Cs", "Zl", "Zp"}
    return len(name) <= LONGEST_NAME and is_one_line and any(kind[0] not in "CZ" for kind in kinds)


@lru_cache(maxsize=256)
def _is_a_name(name: str) -> bool:
    try:
        checked_name(name, ())
    except Refused:
        return False
    return was_ever_a_name(name) and not STRAY_MARKS.search(name)


@lru_cache(maxsize=16)
def _repeated(names: tuple[str, ...], as_first_released: bool) -> str | None:
    keys = [unicodedata.normalize("NFKC", name).casefold() if as_first_released else name_key(name) for name in names]
    times = Counter(keys)
    return next((name for name, key in zip(names, keys, strict=True) if times[key] > 1), None)


def _is_from_an_earlier_release(table: Table) -> bool:
    return table.house_shares is None


def is_consistent(before: Table, effect: Effect, earlier: Record | None) -> bool:
    """Whether every page could show the entry. `earlier` is the last record of the same round."""
    table, record = effect.table, effect.record
    rounds = (table.round, table.correction and table.correction.round, record and record.round)
    return (
        _table_is_sound(table)
        and table.rules.for_stars == before.rules.for_stars
        and before.names.keys() <= table.names.keys()
        and 0 <= table.number - before.number <= 1
        and all(_round_is_sound(round, table) for round in rounds if round)
        and all(_event_is_sound(event, table) for event in effect.events)
        and (record is None or _record_is_sound(record, before, table, earlier))
    )


def balances(before: Table, effect: Effect, earlier: Record | None) -> bool:
    """Whether no chip comes from nowhere, and each total moves by just what the entry's round and counts say."""
    table = effect.table
    if table.house + (0 if table.rules.for_stars else sum(person.net for person in table.people)):
        return False
    due = dict.fromkeys((HOUSE, *table.names), Fraction(0))
    for sign, record in ((1, effect.record), (-1, earlier)):
        if record:
            due[record.bank] -= sign * sum(record.nets)
            for person in record.scorers:
                due[person] += sign * record.gain_of(person)
    counted: set[int] = set()
    for event in effect.events:
        if isinstance(event, events.Recounted):
            due[event.person] += event.found
        elif isinstance(event, events.Counted):
            counted = {person for person, _ in event.piles}
        elif isinstance(event, events.OldText):
            counted = set(table.names)
    had = {person.id: person.net for person in before.people}
    return all(p.net - had.get(p.id, 0) == due[p.id] for p in table.people if p.id not in counted)


def _table_is_sound(table: Table) -> bool:
    ids = sorted(person.id for person in table.people)
    stints = (table.stint, table.passed_from or table.stint)
    counts = (table.deals, table.voided, table.cards_used, table.rounds_played, *(h.amount for h in table.handovers))
    return (
        ids == list(range(1, min(len(ids), MOST_IN_AN_EVENING) + 1))
        and len(table.seated) <= MOST_AT_THE_TABLE
        and all(_is_an_amount(p.chips) and _is_an_amount(p.pile) and min(p.stakes) > 0 for p in table.people)
        and not (table.rules.for_stars and any(p.handed or p.chips < 0 or p.chips % 1 for p in table.people))
        and all(stint.dealer in ids for stint in stints)
        and all(0 <= count < _LARGEST_COUNT for count in counts)
        and 1 <= table.least_decks <= MOST_DECKS
        and all({each.payer, each.payee} <= {None, *ids} for each in table.handovers)
        and all(HOUSE_RULES["currency"].accepts(each.currency) for each in table.handovers)
    )


def _is_an_amount(amount: Fraction | int) -> bool:
    return 10 % amount.denominator == 0 and abs(amount.numerator) < _LARGEST_COUNT


def _round_is_sound(round: Round, table: Table) -> bool:
    prices = (price for hand in round.hands() for price in (*hand.bought, 1 if hand.added is None else hand.added))
    return (
        round.entry is not WayOfEntry.NONE
        and round.rules.for_stars == table.rules.for_stars
        and 1 <= round.decks <= MOST_DECKS
        and set(round.players) <= table.names.keys()
        and all(0 < stake < _LARGEST_COUNT for stake in (*prices, *(seat.stake for seat in round.seats)))
        and (round.aim in (None, DEALER) or round.aim in round.places())
    )


def _record_is_sound(record: Record, before: Table, table: Table, earlier: Record | None) -> bool:
    round = record.round
    if earlier:
        follows = record.version == earlier.version + 1 and round.players == earlier.round.players
    else:
        follows = (record.number, record.version, table.number) == (before.number, 0, before.number + 1)
    return (
        follows
        and record.dealer in table.names
        and set(round.players) <= before.names.keys()
        and len(record.results) == len(round.seats)
        and not (record.status is Status.VOIDED and any(record.nets))
        and all(map(_is_an_amount, record.nets))
        and all(
            len(result.hands) == len(hands_that_count(round, seat))
            and not any(hand.outcome in _GIVEN_OUTRIGHT for hand in result.hands)
            for seat, result in zip(round.seats, record.results, strict=True)
            if result.hands[0].outcome not in _GIVEN_OUTRIGHT
        )
    )


def _event_is_sound(event: events.Event, table: Table) -> bool:
    match event:
        case events.RulesChanged():
            try:
                parse_rules(dict(event.changes), table.rules)
            except Refused:
                return False
            return all(key in HOUSE_RULES for key, _ in event.changes)
        case events.Corrected():
            is_one_line = not any(unicodedata.category(letter) == "Cc" for letter in event.note[:LONGEST_NOTE])
            return event.status is not Status.PLAYED and len(event.note) <= LONGEST_NOTE and is_one_line
        case events.Renamed():
            return was_ever_a_name(event.old) and was_ever_a_name(event.new)
        case events.HandoverNoted():
            return HOUSE_RULES["currency"].accepts(event.handover.currency)
    return getattr(event, "person", table.dealer.id) in table.names
