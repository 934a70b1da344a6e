"""Files that releases wrote. Every later release must open them, so they are never written again."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.store import database
from companion.store.exchange import spreadsheet

RELEASED = Path(__file__).parents[1] / "store" / "released"


def document(name):
    return json.loads((RELEASED / name).read_bytes())


def unpack_database(name, folder, then=""):
    folder.mkdir()
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
        connection.executescript((RELEASED / name).read_text(encoding="utf-8") + then)


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def rows(game):
    return csv_rows(spreadsheet.export_csv(game.log))


def without_later_keys(data, released):
    """Today's JSON, less the keys that the released file lacks, and with that file's version."""
    if isinstance(data, dict) and isinstance(released, dict):
        kept = {key: without_later_keys(part, released[key]) for key, part in data.items() if key in released}
        return kept | {"version": released["version"]} if "format" in released else kept
    if isinstance(data, list) and isinstance(released, list):
        return [without_later_keys(*parts) for parts in zip(data, released, strict=True)]
    return data
