"""An evening as CSV: a row for each seat of each round, and one for everything else that happened."""

import csv
import io
from collections.abc import Iterator

from companion.evening.table import Table
from companion.game.amounts import as_decimal
from companion.game.hand import Hand
from companion.game.rules import Rules
from companion.store import history
from companion.store.database import reading
from companion.store.log import Log
from companion.words import events, hands, results

_COLUMNS = ["Time", "Round", "Status", "Dealer", "Dealer’s hand", "Player", "Stake", "Hands", "Result", "Net", "Total"]


def export_csv(log: Log) -> bytes:
    text = io.StringIO()
    with reading(log.db):
        table = log.state().table
        columns = [column for column in (*_COLUMNS, "Note") if table.rules.for_chips or column != "Stake"]
        writer = csv.DictWriter(text, columns, extrasaction="ignore")
        writer.writeheader()
        for row in _rows(log, table):
            writer.writerow({key: _as_text(cell) if isinstance(cell, str) else cell for key, cell in row.items()})
    # The byte-order mark is what makes spreadsheets read accents as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _rows(log: Log, table: Table) -> Iterator[dict[str, object]]:
    for moment in history.oldest_first(log):
        time, record = moment.at[:19].replace("T", " "), moment.record
        if moment.events:
            yield {"Time": time, "Status": "note", "Note": events.tell(table, moment.events)}
        if record is None:
            continue
        round = record.round
        for seat, result in zip(round.seats, record.results, strict=True):
            person_id, net, reason = seat.person, result.net, results.explain(round, seat, result)
            holding = moment.totals.of(person_id)
            assert holding
            yield {
                "Time": time,
                "Round": record.number,
                "Status": record.status + ("" if round.by_cards else f", by {round.entry}"),
                "Dealer": table.person(record.dealer).name,
                "Dealer’s hand": _written(round.rules, round.dealer),
                "Player": table.person(person_id).name,
                "Stake": seat.stake,
                "Hands": " | ".join(_written(round.rules, hand) for hand in seat.hands),
                "Result": reason,
                "Net": as_decimal(net),
                "Total": as_decimal(holding.chips),
            }
    for person in table.people:
        yield {
            "Status": "total",
            "Player": person.name,
            "Net": as_decimal(person.net),
            "Total": as_decimal(person.chips),
        }


def _written(rules: Rules, hand: Hand) -> str:
    """In brackets, or a spreadsheet takes "10 7" for a date."""
    return f"[{' '.join([*hand.cards, *([hands.declared(rules, hand.declared)] if hand.declared else [])])}]"


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else cell
