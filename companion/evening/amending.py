"""Corrects, voids or rules on a settled round. Only the difference moves, now; later rounds stay as they were."""

from dataclasses import replace
from fractions import Fraction

from companion.evening import actions as do
from companion.evening import ledger
from companion.evening.dealing import results_of
from companion.evening.names import tidy
from companion.evening.table import Effect, PayLine, Payout, Person, Presence, Record, Standing, Table
from companion.game import replay
from companion.game.amounts import ZERO, counted
from companion.game.refusal import Reason, Refused

_HEADLINES = {Standing.CORRECTED: "is corrected", Standing.RULED: "has a host’s ruling", Standing.VOIDED: "is voided"}


def amend(table: Table, old: Record, action: do.Amendment) -> Effect:
    new = amended(old, action)
    moved_table, lines = move_difference(table, old, new)
    table = _count_again(_show_change(table, moved_table, old), old, new)
    headline = f"Round {old.number:,} {_HEADLINES[new.standing]}"
    if table.round is None:
        table = replace(table, payout=Payout(headline, lines))
    moved = " ".join(f"{line.order}." for line in lines) or "No total changes."
    note = f" Note: {tidy(action.note)}" if tidy(action.note) else ""
    return Effect(table, new, f"{headline}. {moved}{note}")


def amended(old: Record, action: do.Amendment) -> Record:
    seats = len(old.seated)
    match action:
        case do.Correct():
            return _corrected(old, action)
        case do.Void():
            if old.standing is Standing.VOIDED:
                raise Refused(Reason.OUT_OF_TURN, f"Round {old.number:,} is voided already.")
            return replace(old, nets=(ZERO,) * seats, reasons=("misdeal",) * seats, standing=Standing.VOIDED)
        case do.Ruling():
            _check_seat_count(old, len(action.tenths))
            if not tidy(action.note):
                raise Refused(Reason.BAD_INPUT, "Add a note, so that the history says why.", "note")
            nets = tuple(Fraction(tenths, 10) for tenths in action.tenths)
            if not old.round.rules.for_chips and any(net.denominator > 1 for net in nets):
                raise Refused(Reason.BAD_INPUT, "Points are whole numbers.")
            kept = zip(old.nets, nets, old.reasons, strict=True)
            reasons = tuple(reason if was == net else "host’s ruling" for was, net, reason in kept)
            return replace(old, nets=nets, reasons=reasons, standing=Standing.RULED)


def move_difference(table: Table, old: Record, new: Record) -> tuple[Table, tuple[PayLine, ...]]:
    lines = []
    for person_id, was, net, reason in zip(old.seated, old.nets, new.nets, new.reasons, strict=True):
        if net != was:
            person = table.person(person_id)
            lines.append(PayLine(_movement(table, old, person, net - was), reason, 1 if net > was else -1))
            table = ledger.book(table, old, person_id, net - was, ledger.whole_chips(person, net - was))
    return table, tuple(lines)


def _movement(table: Table, record: Record, person: Person, amount: Fraction) -> str:
    rules = record.round.rules
    if not rules.for_chips:
        return f"{person.name} {'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'point')}"
    whole, carried = ledger.whole_chips(person, amount), ledger.carried(person, amount)
    banker = table.person(record.dealer).name if rules.dealer_banks else None
    if whole > 0:
        return f"{banker or 'The house'} pays {person.name} {whole:,}{carried}"
    if whole < 0:
        return f"{person.name} gives {-whole:,} back to {banker or 'the house'}{carried}"
    return f"No whole chip moves for {person.name}{carried}"


def _check_seat_count(old: Record, count: int) -> None:
    if count != len(old.seated):
        raise Refused(Reason.BAD_INPUT, f"Round {old.number:,} had {counted(len(old.seated), 'seat')}.")


def _corrected(old: Record, correction: do.Correct) -> Record:
    _check_seat_count(old, len(correction.seats))
    rules = old.round.rules
    if correction.decks != old.round.decks and rules.decks != "auto":
        raise Refused(Reason.HOUSE_RULE, "That round’s house rules fix the number of decks.")
    seats = tuple(
        replace(seat, stake=given.stake if rules.for_chips else 1, insured=given.insured, hands=given.hands)
        for seat, given in zip(old.round.seats, correction.seats, strict=True)
    )
    draft = replace(old.round, seats=seats, dealer=correction.dealer, decks=correction.decks)
    round = replay.finished(replace(draft, peek_missed=correction.peek_missed and draft.ended_by_peek))
    nets, reasons = results_of(round)
    return replace(old, round=round, nets=nets, reasons=reasons, standing=Standing.CORRECTED)


def _show_change(before: Table, after: Table, record: Record) -> Table:
    """The change shown beside each total is the last round's, as that round now stands."""
    if record.number == after.number - 1:
        for was, person in zip(before.people, after.people, strict=True):
            after = after.with_person(person.id, change=was.change + person.chips - was.chips)
    return after


def _count_again(table: Table, old: Record, new: Record) -> Table:
    """A voided round counts toward neither the evening's length nor the rotation."""
    newly_void = (new.standing is Standing.VOIDED) - (old.standing is Standing.VOIDED)
    table = replace(table, voided=table.voided + newly_void)
    if old.stint == table.stint:
        return replace(table, dealt=table.dealt - newly_void)
    payout = table.payout
    dealt = payout.dealt_before_passing if payout and payout.record == old else None
    may_return = table.stint == old.stint + 1 and table.person(old.dealer).presence is Presence.PLAYING
    if newly_void > 0 and dealt is not None and may_return:
        return replace(table, dealer_id=old.dealer, stint=old.stint, dealt=dealt, on_credit=False)
    return table
