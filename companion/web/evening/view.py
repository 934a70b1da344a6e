"""Draws the result and the list of past evenings, which also answer refused payments and imports."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from companion.evening.groups import league
from companion.evening.groups.tokens import tokens
from companion.evening.skill import Report
from companion.evening.standings import winners
from companion.game.moves import WayOfEntry
from companion.odds import worker
from companion.store.caches import reviews, summaries
from companion.store.evenings import details
from companion.store.evenings.evening import Evening
from companion.store.groups import carries, records
from companion.web.context import db, open_evening
from companion.web.evening import plot
from companion.web.evening.standings_table import standings_table
from companion.web.forms import render_form
from companion.web.money.payment_list import payment_list
from companion.words.evening import result as words

_ON_A_PAGE = 20
# The classes that keep the result on one sheet of paper, for more than this many people.
_DENSITIES = (("crowded packed", 10), ("crowded", 5))


def result(id: str, part_fault: str = "") -> str:
    """The result page. `part_fault` says why a part payment was refused."""
    evening = open_evening(id)
    table = evening.state().table
    caption, group = details.caption_of(evening.db, id), records.of_evening(evening.db, id)
    best, may_move_debts = winners(table), table.rules.for_money and not table.on_felt
    may_owe_chips = bool(best) and table.rules.for_chips and not table.rules.for_money
    return render_template(
        "evening/result.html",
        evening=evening,
        table=table,
        winners=best,
        standings=standings_table(table),
        settling=payment_list(table),
        may_owe_chips=may_owe_chips,
        chips_owed=words.chip_debts(table) if may_owe_chips and "owed" in request.args else None,
        to_share=words.for_a_chat(table, evening.started, evening.sample, caption.title) if best else "",
        reports=_reports(evening),
        plots=[] if table.rules.for_stars else plot.draw(evening, table),
        caption=caption,
        group=group,
        offered_debts=carries.offered(evening.db, id, table) if may_move_debts else [],
        carries=carries.returnable(evening.db, id) if may_move_debts else [],
        part_fault=part_fault,
        may_end=not table.ended and not table.on_felt,
        may_count=table.entry is WayOfEntry.NONE,
        density=next((name for name, most in _DENSITIES if len(table.people) > most), ""),
    )


def _reports(evening: Evening) -> dict[int, Report] | None:
    """How well each person played, or None while the odds are busy: the rest of the result does not wait."""
    try:
        with worker.time_limit():
            return reviews.reports(evening)
    except worker.Busy:
        return None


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
        tokens=tokens(loose, called),
        groups=by_id,
        only=only,
        imported=imported,
        only_evening=only_evening,
    )
