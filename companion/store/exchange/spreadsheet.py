"""An evening as CSV, in English: a row for each seat of each round, and one for everything else that happened."""

import csv
import io
from collections.abc import Iterator

from companion.evening.events import Counted
from companion.evening.money import payments
from companion.evening.money.nets import nets
from companion.evening.records import Record
from companion.evening.table import Table
from companion.game import stars
from companion.game.amounts import as_decimal
from companion.game.hand import Hand
from companion.game.moves import WayOfEntry
from companion.game.round import Round
from companion.store.log import history
from companion.store.log.entries import Log
from companion.words import language
from companion.words.evening import events
from companion.words.money import currency
from companion.words.table import hands, payouts

_COLUMNS = ["Time", "Round", "Status", "Dealer", "Dealer’s hand", "Player", "Stake", "Hands", "Result", "Net", "Total"]
_MONEY_COLUMNS = ["Money", "Currency", "To"]
_KITTY = "(kitty)"
_WITHOUT_ISOLATES = str.maketrans("", "", "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}")
Row = dict[str, object]


def export_csv(log: Log) -> bytes:
    text = io.StringIO()
    with log.db.atomic(), language.plain_english():
        table = log.state().table
        columns = [column for column in (*_COLUMNS, "Note") if table.rules.for_chips or column != "Stake"]
        writer = csv.DictWriter(text, columns + _MONEY_COLUMNS * table.rules.for_money, extrasaction="ignore")
        writer.writeheader()
        for row in (*_story(log, table), *_ending(table)):
            writer.writerow({key: _as_text(cell) if isinstance(cell, str) else cell for key, cell in row.items()})
    # The byte-order mark is what makes spreadsheets read accents as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _story(log: Log, table: Table) -> Iterator[Row]:
    for moment in history.oldest_first(log):
        time = moment.at[:19].replace("T", " ")
        if moment.events:
            yield {
                "Time": time,
                "Status": "note",
                "Note": events.tell(table, moment.events).translate(_WITHOUT_ISOLATES),
            }
        counted = {id for event in moment.events if isinstance(event, Counted) for id, _ in event.piles}
        for held in moment.totals.people:
            if held.id in counted:
                yield {
                    "Time": time,
                    "Status": "counted",
                    "Player": table.names[held.id],
                    "Total": as_decimal(held.chips),
                }
        if moment.record:
            yield from ({"Time": time, **row} for row in _seats(table, moment.record, moment.totals))


def _seats(table: Table, record: Record, totals: history.Totals) -> Iterator[Row]:
    round = record.round
    for seat, result in zip(round.seats, record.results, strict=True):
        held = totals.of(seat.person)
        assert held
        yield {
            "Round": record.number,
            "Status": record.status + ("" if round.by_cards else f", by {round.entry}"),
            "Dealer": table.person(record.dealer).name,
            "Dealer’s hand": _written(round, round.dealer),
            "Player": table.person(seat.person).name,
            "Stake": seat.stake,
            "Hands": " | ".join(_written(round, hand) for hand in seat.hands),
            "Result": payouts.explain(round, seat, result),
            "Net": stars.of_seat(result) if round.rules.for_stars else as_decimal(result.net),
            "Total": as_decimal(held.chips),
        }
    if round.rules.for_stars and (held := totals.of(record.dealer)):
        dealer = table.person(record.dealer).name
        yield {
            "Round": record.number,
            "Status": "dealer",
            "Dealer": dealer,
            "Player": dealer,
            "Net": stars.of_dealer(record.results),
            "Total": as_decimal(held.chips),
        }


def _ending(table: Table) -> Iterator[Row]:
    code, by_person = table.rules.currency, nets(table) if table.rules.for_money else {}
    for person in table.people:
        worth = (
            {"Money": currency.as_decimal(by_person[person.id].total, table.unit), "Currency": code}
            if by_person
            else {}
        )
        totals = {"Net": as_decimal(person.net), "Total": as_decimal(person.chips)}
        yield {"Status": "total", "Player": person.name, **totals, **worth}
    for owed in payments.still_owed(table) if by_person else ():
        payer, payee = (table.names[id] if id else _KITTY for id in (owed.payer, owed.payee))
        yield {
            "Status": "owes",
            "Player": payer,
            "Money": currency.as_decimal(owed.amount, table.unit),
            "Currency": code,
            "To": payee,
        }


def _written(round: Round, hand: Hand) -> str:
    """The hand's cards and total, in brackets, or a spreadsheet takes "10 7" for a date."""
    known = [*hand.cards, *([hands.declared(round.rules, hand.declared)] if hand.declared else [])]
    return f"[{' '.join(known)}]" if known or round.entry is not WayOfEntry.RESULTS else ""


def _as_text(cell: str) -> str:
    """The cell, with an apostrophe where a spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else cell
