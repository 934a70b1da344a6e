"""Draws the printable sheets."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from flask import render_template, request, url_for

from companion.evening.table import Table
from companion.game.positions import Position
from companion.game.rules import Rules
from companion.odds import worker
from companion.web.setup.setup_form import group_query, rules_query, setup_query
from companion.words import language
from companion.words.sheets import wording
from companion.words.sheets.house_rules import house_rules, in_two_columns
from companion.words.sheets.payouts import payouts
from companion.words.sheets.pocket import pocket_card
from companion.words.sheets.score import page_count, paper_table, score_sheet
from companion.words.sheets.strategy import strategy

_PATIENCE = 15.0  # seconds; a sheet has nothing to show until its odds are ready
_MOST_SCORE_SHEETS_AT_ONCE = 4


class Sheet(StrEnum):
    ALL = auto()
    RULES = auto()
    CHART = auto()
    POCKET = auto()
    SCORE = auto()


@dataclass(frozen=True)
class Source:
    """The table that the sheets are for, and the way from one to another. A viewer's chart has no `links`."""

    table: Table
    decks: int | None  # None until the number of people settles it
    links: dict[Sheet, str]
    back: str = ""
    live: bool = False
    hand: Position | None = None  # to light on the chart
    may_split: bool = False


def on_paper(rules: Rules, given_names: list[str], entry: str = "") -> Source:
    table = paper_table(rules, given_names)
    names = [person.name for person in table.people if person.name]
    query: dict[str, Any] = rules_query(rules) | {"name": names, "entry": entry or None} | group_query(request.args)
    links = {
        Sheet.ALL: url_for("sheets.everything", **query),
        Sheet.RULES: url_for("sheets.rules", **query),
        Sheet.CHART: url_for("sheets.chart", **query),
        Sheet.POCKET: url_for("sheets.chart", pocket=1, **query),
        Sheet.SCORE: url_for("sheets.score", **query),
    }
    form: dict[str, Any] = setup_query(rules, names, entry) | group_query(request.args)
    return Source(table, table.decks if len(names) > 1 else None, links, url_for("home.index", **form))


def render(asked: Sheet, source: Source) -> str:
    rules = source.table.rules
    language.use_terms(rules.words)
    shown = [sheet for sheet in Sheet if sheet is not Sheet.ALL] if asked is Sheet.ALL else [asked]
    content: dict[str, Any] = {}
    if Sheet.RULES in shown:
        counted = replace(rules, decks=source.decks or rules.decks)
        content |= {
            "columns": in_two_columns(house_rules(counted)),
            "unusual": wording.unusual(rules),
            "payouts": payouts(rules),
        }
    if Sheet.CHART in shown or Sheet.POCKET in shown:
        content |= _best_play(source)
    if Sheet.SCORE in shown:
        content |= _score_sheets(source.table, every=asked is Sheet.ALL)
    name = wording.table_name(rules)
    return render_template(
        "sheets/page.html", asked=asked, shown=shown, source=source, rules=rules, name=name, **content
    )


def _best_play(source: Source) -> dict[str, Any]:
    rules, decks = source.table.rules, source.decks
    count = decks or rules.decks_for(people=2)
    with worker.time_limit(_PATIENCE):
        return {
            "strategy": strategy(rules, count, source.hand, source.may_split),
            "pocket": pocket_card(rules, count),
            "brief": wording.rules_in_brief(rules, decks),
        }


def _score_sheets(table: Table, every: bool) -> dict[str, Any]:
    first = request.args.get("page", 1, type=int)
    pages = range(1, min(page_count(table), _MOST_SCORE_SHEETS_AT_ONCE) + 1) if every else [first]
    return {"scores": [score_sheet(table, page) for page in pages]}
