"""What the pages of groups share: the group in the address, and the view of its results that was asked for."""

import math
from typing import NamedTuple

from flask import abort, request

from companion.evening.groups import league
from companion.evening.groups.group import Group, name_key
from companion.evening.groups.summary import Past
from companion.evening.groups.tokens import tokens
from companion.evening.table import Table
from companion.store.groups import records
from companion.web.context import db
from companion.web.evening import plot
from companion.words.groups import league as league_words

NO_GROUP = "none"


class View(NamedTuple):
    season: int | None  # None for all time
    units: list[str]
    unit: str
    nights: list[league.Night]  # oldest first


def find_group(id: str) -> Group:
    return records.find(db(), id) or abort(404, league_words.no_such_group())


def open_group(id: str) -> records.Opened:
    return records.opened(db(), find_group(id))


def asked_view(group: Group, evenings: list[Past], usual_season: int | None) -> View:
    """Unless the address says otherwise, in the unit that the period was mostly played for."""
    asked = request.args.get("season", "")
    season = {"all": None, **{str(n + 1): n + 1 for n in range(len(group.seasons))}}.get(asked, usual_season)
    within = [past for past in reversed(evenings) if season in (None, past.season)]
    units = league.units(within)
    unit = next((each for each in units if each == request.args.get("unit")), units[0] if units else "")
    return View(season, units, unit, league.nights(within, unit, group.called))


def tokens_of(group: Group, evenings: list[Past]) -> dict[str, int]:
    """The id whose colour and token each member has on the group's pages, by name."""
    return tokens(evenings, group.called, (member.name for member in group.members))


def plots(view: View, people: list[str], ids: dict[str, int]) -> list[plot.Plot]:
    """Running totals, once there are two evenings to show."""
    last = len(view.nights)
    if last < 2:
        return []
    every, marks = math.ceil(last / plot.MOST_POINTS), [plot.Mark(0, False, {})]
    for number, totals in enumerate(league.running_totals(view.nights, people), start=1):
        if number % every == 0 or number == last:
            marks.append(
                plot.Mark(number, False, {ids[name]: league_words.size(totals[name], view.unit) for name in totals})
            )
    return plot.of_marks(marks, {ids[name]: name for name in people})


def known_names(table: Table | None = None) -> list[str]:
    """The names to suggest while one is typed, without those who are in the evening already."""
    there = {name_key(person.name) for person in table.people} if table else set()
    return [name for name in records.known_names(db()) if name_key(name) not in there]
