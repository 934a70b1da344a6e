"""Who deals."""

from dataclasses import replace

from companion.evening.records import Record, Status
from companion.evening.table import Person, Presence, Stint, Table
from companion.game.payout import settle
from companion.game.ranking import Outcome


def pass_deal(table: Table, to: Person) -> Table:
    table = table.with_person(to.id, presence=Presence.PLAYING)
    return replace(table, stint=Stint(to.id, table.stint.number + 1), passed_from=None)


def count(table: Table, rounds: int) -> Table:
    return replace(table, stint=replace(table.stint, dealt=table.stint.dealt + rounds))


def rotate(table: Table, last: Record | None) -> Table:
    """Passes the deal if the last round's blackjack, or the count of rounds, says so."""
    taker = blackjack_taker(last) if last and last.stint == table.stint.number else None
    if taker is not None and table.person(taker).is_in:
        successor = table.person(taker)
    elif 0 < table.rules.rotate_every <= table.stint.dealt:
        successor = table.next_dealer
    else:
        return table
    return replace(pass_deal(table, successor), passed_from=table.stint)


def blackjack_taker(record: Record) -> int | None:
    round = record.round
    if not round.rules.rotate_on_blackjack or record.status is Status.VOIDED:
        return None
    for seat, result in zip(round.seats, settle(round), strict=True):
        if result.hands[0].outcome is Outcome.BLACKJACK and not seat.hands[0].split:
            return seat.person
    return None


def follow_correction(table: Table, old: Record, new: Record, last: Record | None) -> Table:
    """Recounts the dealer's rounds, and until the next deal takes back a pass that has lost its cause."""
    more = (old.status is Status.VOIDED) - (new.status is Status.VOIDED)
    if not more and (new != last or blackjack_taker(old) == blackjack_taker(new)):
        return table
    before = table.passed_from
    if before and before.number == old.stint and table.person(before.dealer).is_in:
        table = replace(table.with_person(before.dealer, presence=Presence.PLAYING), stint=before, passed_from=None)
    if old.stint != table.stint.number:
        return table
    table = count(table, more)
    return table if table.round else rotate(table, last)


def rounds_left(table: Table) -> int | None:
    """How many more rounds this dealer has after the current one. None if no count ends their turn."""
    if not table.rules.rotate_every or not table.opponents:
        return None
    return max(0, table.rules.rotate_every - table.stint.dealt - 1)


def is_last_round(table: Table) -> bool:
    return 0 < table.rules.rounds <= table.rounds_played + 1
