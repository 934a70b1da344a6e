"""Dealing a round, and booking it once it is over."""

from dataclasses import replace

from companion.evening.chips import bank, ledger
from companion.evening.events import Effect, Misdealt
from companion.evening.faults import TableFault
from companion.evening.play import race, rotation, shoe
from companion.evening.records import Record
from companion.evening.table import Presence, Table
from companion.game import referee
from companion.game.hand import Seat
from companion.game.moves import WayOfEntry
from companion.game.payout import settle
from companion.game.refusal import Refused
from companion.game.round import Phase, Round


def deal(table: Table) -> Table:
    """Deals the next round. If a finished round waits for the dealer's chips, this asks to pay it out instead."""
    if table.round and not table.correction:
        if table.round.phase is not Phase.OVER:
            raise Refused(TableFault.ROUND_IN_PLAY, number=table.number)
        bank.check_cover(table)
        return table
    if table.between_rounds().ended:
        raise Refused(TableFault.ENDED)
    if not table.players:
        raise Refused(TableFault.NOBODY_CAN_PLAY)
    table = replace(table, deals=table.deals + 1, passed_from=None, payout=None, misdealt=False)
    if table.entry is WayOfEntry.NONE:
        return _close(ledger.count_as_played(table, [p.id for p in (table.dealer, *table.players)], 1), None)
    bank.check_cover(table)
    round = next_round(table)
    for person in table.players if table.rules.for_chips else ():
        table = table.with_person(person.id, stakes=table.stakes_of(person))
    return replace(table, round=round)


def next_round(table: Table) -> Round:
    """The next round, as it would be dealt now."""
    seats = (
        Seat(person.id, stake, person.chips if table.rules.for_chips else None)
        for person in table.players
        for stake in table.stakes_of(person)
    )
    return referee.open_round(table.rules, table.decks, seats, table.entry)


def check_shown(table: Table, deal: int | None) -> None:
    if deal not in (None, table.deals):
        raise Refused(TableFault.TABLE_MOVED_ON)


def misdeal(table: Table, deal: int | None) -> Effect:
    check_shown(table, deal)
    if table.round is None or table.correction:
        table.between_rounds()
        raise Refused(TableFault.NO_ROUND)
    return Effect(replace(table, round=None, cards_used=0, misdealt=True), (Misdealt(table.number),))


def refresh_chips(table: Table) -> Table:
    """Updates the round in play with the chips now held by those who have yet to finish."""
    round = table.round
    if round is None or not round.rules.for_chips:
        return table
    for index, seat in enumerate(round.seats):
        chips = max(table.person(seat.person).chips, round.at_risk(seat.person))
        if chips != seat.chips and (not round.by_cards or _is_playing(round, seat.person)):
            round = round.with_seat(index, replace(seat, chips=chips))
    return table if round is table.round else replace(table, round=round)


def settle_if_over(effect: Effect) -> Effect:
    """Settles a finished round. It waits, unsettled, while a dealer who banks cannot pay it."""
    table, round = effect.table, effect.table.round
    if round is None or round.phase is not Phase.OVER or bank.shortfall(table):
        return effect
    record = Record(table.number, table.dealer.id, table.stint.number, replace(round, held=()), settle(round))
    return Effect(book(table, record), effect.events, record)


def book(table: Table, record: Record) -> Table:
    """Ends the round in play with these results, whoever worked them out."""
    table = ledger.pay_out(table, record)
    return _close(replace(table, payout=record, cards_used=shoe.used_after(table, record.round)), record)


def to_next_number(table: Table) -> Table:
    """Moves on a round: those who skipped are back, and the last round or the winning star ends the evening."""
    people = (replace(p, presence=Presence.PLAYING) if p.presence is Presence.SKIPPING else p for p in table.people)
    ended = rotation.is_last_round(table) or race.is_won(table)
    return replace(table, people=tuple(people), round=None, number=table.number + 1, ended=ended)


def _close(table: Table, record: Record | None) -> Table:
    return rotation.rotate(rotation.count(to_next_number(table), 1), record)


def _is_playing(round: Round, person: int) -> bool:
    return any(round.seats[place.seat].person == person and not round.is_finished(place) for place in round.places())
