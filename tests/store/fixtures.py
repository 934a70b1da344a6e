"""Files that releases wrote. Every later release must open them, so they are never written again."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.store import database, spreadsheet
from companion.store.formats import rules

RELEASED = Path(__file__).with_name("released")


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


def without_later_rules(data):
    """Today's JSON, less the house rules that were added after release 2."""
    later = {key for added in rules.LATER_EDITIONS[1:] for key in added}
    if isinstance(data, dict):
        return {key: without_later_rules(part) for key, part in data.items() if key not in later}
    return [without_later_rules(part) for part in data] if isinstance(data, list) else data
