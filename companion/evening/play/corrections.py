"""Corrects, voids or rules on a settled round. Only the difference moves, now; later rounds stay as they were."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from companion.evening import actions as do
from companion.evening.chips import bank, ledger
from companion.evening.events import Corrected, Effect, Ended, Reopened
from companion.evening.faults import TableFault
from companion.evening.names import checked_note
from companion.evening.play import race, rotation
from companion.evening.records import Purpose, Record, Status
from companion.evening.table import Correction, Table
from companion.game import referee, replay, stars
from companion.game.amounts import ZERO
from companion.game.moves import Call
from companion.game.payout import SeatResult, outright, settle
from companion.game.prompts import not_now
from companion.game.ranking import Outcome
from companion.game.refusal import Fault, Refused
from companion.game.round import Phase

FindRecord = Callable[[int], Record | None]


def settled(table: Table, number: int, find_record: FindRecord) -> Record:
    if table.correction:
        table.between_rounds()
    record = find_record(number)
    if record is None:
        raise Refused(TableFault.NOT_SETTLED, number=number)
    return record


def begin(table: Table, record: Record, quick: bool = False) -> Table:
    round = replace(record.round, marks_closed=record.round.marks_closed and quick)
    return replace(table, correction=Correction(record, round, quick))


def cancel(table: Table) -> Table:
    if table.correction is None:
        raise Refused(TableFault.NO_CORRECTION)
    return replace(table, correction=None)


def as_corrected(correction: Correction) -> Record:
    """The record that `confirm` would book. Refused while the round is incomplete."""
    round, old = replace(correction.round, aim=None, held=()), correction.record
    if round.phase is Phase.MARKING:
        round = referee.play(round, Call.NOBODY_ELSE)
    if round.phase is not Phase.OVER:
        raise not_now(round)
    replay.finished(round)
    return replace(old, round=round, results=settle(round), status=Status.CORRECTED, version=old.version + 1)


def confirm(table: Table, note: str, find_record: FindRecord) -> Effect:
    correction = table.correction
    if correction is None:
        raise Refused(TableFault.NO_CORRECTION)
    old, new = correction.record, as_corrected(correction)
    if (new.round, new.results) == (old.round, old.results):
        return Effect(cancel(table))
    return book(cancel(table), old, new, checked_note(note), find_record, is_mend=correction.quick)


def rebook(table: Table, action: do.Rebooking, find_record: FindRecord) -> Effect:
    old = settled(table, action.number, find_record)
    return book(table, old, rebooked(old, action), checked_note(action.note), find_record)


def rebooked(old: Record, action: do.Rebooking) -> Record:
    if action.version not in (None, old.version):
        raise Refused(TableFault.ROUND_HAS_CHANGED, number=old.number)
    new = replace(old, version=old.version + 1)
    match action:
        case do.Void():
            if old.status is Status.VOIDED:
                raise Refused(TableFault.ALREADY_VOIDED, number=old.number)
            return replace(new, results=(outright(Outcome.VOIDED, ZERO),) * len(old.results), status=Status.VOIDED)
        case do.Restore():
            if old.status not in (Status.VOIDED, Status.RULED):
                raise Refused(TableFault.NOTHING_TO_RESTORE, number=old.number)
            return replace(new, results=settle(old.round), status=Status.CORRECTED)
        case do.Ruling():
            kept = zip(old.results, _ruled_nets(old, action), strict=True)
            stands = old.status is not Status.VOIDED
            results = (
                was if as_ruled(old, was) == net and stands else outright(Outcome.RULING, net) for was, net in kept
            )
            return replace(new, results=tuple(results), status=Status.RULED)


def as_ruled(record: Record, result: SeatResult) -> Fraction:
    """What a ruling gives a seat to leave it as it is: its net, or under stars its verdict."""
    return Fraction(stars.verdict(result)) if record.round.rules.for_stars else result.net


def verdicts(record: Record) -> list[int]:
    """What a ruling can give a seat under stars, the best first."""
    most = max(2 * record.round.rules.max_hands, *map(stars.of_seat, record.results))
    return list(range(most, stars.LOST - 1, -1))


def far_beyond_the_stakes(record: Record) -> list[int]:
    """The players whose net is more than any play of their stakes could have won or lost."""
    rules, seats = record.round.rules, record.round.seats
    if rules.for_stars:
        return []  # a ruling is then chosen from the `verdicts`
    limits = {p: bank.reach(rules) * sum(s.stake for s in seats if s.person == p) for p in record.round.players}
    return [person for person, limit in limits.items() if abs(record.net_of(person)) > limit]


def book(table: Table, old: Record, new: Record, note: str, find_record: FindRecord, is_mend: bool = False) -> Effect:
    """Replaces a settled round. In an ended evening, only a mend of the last payout moves real chips."""
    last = new if new.number == table.number - 1 else find_record(table.number - 1)
    before = table
    if _takes_away_the_last_round(table, new):
        table = replace(table, ended=False)
    moves_chips = not table.ended or (is_mend and ledger.is_paying_the_last_round(table))
    table = rotation.follow_correction(ledger.move_difference(table, old, new, moves_chips), old, new, last)
    if table.round is None and before.rounds_played < table.rules.rounds == table.rounds_played:
        table = replace(table, ended=True)
    table = replace(table, ended=race.ended_after_correction(before, table))
    if table.round is None:
        table = replace(table, payout=new, misdealt=False)
    restored = new.status is Status.CORRECTED and new.round == old.round
    event = Corrected(new.number, new.status, restored, new.gains_over(old), note)
    ending = [Ended() if table.ended else Reopened()] if table.ended != before.ended else []
    return Effect(table, (event, *ending), new)


def _takes_away_the_last_round(table: Table, new: Record) -> bool:
    """Whether this voids the round that completed a fixed length, before anyone has paid."""
    is_last = new.number == table.number - 1 and 0 < table.rules.rounds == table.rounds_played
    return new.status is Status.VOIDED and is_last and not table.handovers_for(Purpose.CLOSING, Purpose.CARRIED_ON)


def _ruled_nets(old: Record, ruling: do.Ruling) -> list[Fraction]:
    if len(ruling.tenths) != len(old.results):
        raise Refused(TableFault.SEAT_COUNT, number=old.number)
    if not checked_note(ruling.note):
        raise Refused(TableFault.NOTE_NEEDED, "note")
    nets = [Fraction(tenths, 10) for tenths in ruling.tenths]
    if not old.round.rules.for_chips and any(net.denominator > 1 for net in nets):
        raise Refused(Fault.WHOLE_POINTS)
    return nets
