"""Draws the result and the list of past evenings, which also answer refused payments and imports."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from companion.evening.groups import league
from companion.evening.money import nets, payments, transfers
from companion.evening.skill import Report
from companion.evening.standings import standings
from companion.evening.table import Table
from companion.odds import worker
from companion.store.caches import reviews, summaries
from companion.store.evenings import details
from companion.store.evenings.evening import Evening
from companion.store.groups import carries, records
from companion.web.context import db, open_evening
from companion.web.evening import plot
from companion.web.forms import render_form

_ON_A_PAGE = 20


def result(id: str, part_fault: str = "") -> str:
    """The result page. `part_fault` says why a part payment was refused."""
    evening = open_evening(id)
    table = evening.state().table
    return render_template(
        "evening/result.html",
        evening=evening,
        table=table,
        standings=standings(table),
        reports=_reports(evening),
        plots=plot.draw(evening, table),
        caption=details.caption_of(evening.db, id),
        group=records.of_evening(evening.db, id),
        offered_debts=[] if table.on_felt else carries.offered(evening.db, id, table),
        carries=[] if table.on_felt else carries.returnable(evening.db, id),
        part_fault=part_fault,
        **_who_owes(table),
    )


def _reports(evening: Evening) -> dict[int, Report] | None:
    """How well each person played, or None while the odds are busy: the rest of the result does not wait."""
    try:
        with worker.time_limit():
            return reviews.reports(evening)
    except worker.Busy:
        return None


def _who_owes(table: Table) -> dict[str, object]:
    if not table.rules.for_money:
        return {"chips_owed": transfers.in_chips(table) if table.rules.for_chips else []}
    return {
        "nets": nets.nets(table),
        "costs": {person.id: nets.cost(table, person.handed) for person in table.people},
        "payments": payments.payments(table),
    }


def past_evenings(refusal: str = "", imported: list[str] | None = None, only_evening: str = "") -> ResponseReturnValue:
    every, by_id = summaries.newest_first(db()), {group.id: group for group in records.listed(db())}
    only, start = by_id.get(request.args.get("group", "")), max(0, request.args.get("from", 0, type=int))
    listed = [past for past in every if past.group == only.id] if only else every
    # A group's evenings have their own table, which knows who is who.
    loose = [past for past in listed if not past.group and past.counts]
    called = league.by_name(loose)
    return render_form(
        "evening/past_evenings.html",
        refusal,
        listed=listed[start : start + _ON_A_PAGE],
        older=start + _ON_A_PAGE if len(listed) > start + _ON_A_PAGE else None,
        leaderboards={unit: league.table(league.nights(loose, unit, called)) for unit in league.units(loose)},
        groups=by_id,
        only=only,
        imported=imported,
        only_evening=only_evening,
    )
