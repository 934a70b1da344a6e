"""An evening's date, title, note and group."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.evening.groups.group import checked_title
from companion.evening.names import checked_note
from companion.game.refusal import Refused
from companion.store.database import writing
from companion.store.evenings import details
from companion.store.evenings.details import Caption
from companion.store.groups import records
from companion.web.context import db, open_evening
from companion.web.forms import explain, render_form
from companion.web.groups.lookup import NO_GROUP, find_group
from companion.words.evening.dates import as_field, read_start
from companion.words.problem import Problem

blueprint = Blueprint("details", __name__)


@blueprint.route("/evening/<id>/about", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    evening, group, refusal = open_evening(id), records.of_evening(db(), id), ""
    caption, chosen = details.caption_of(db(), id), group.id if group else NO_GROUP
    date = request.form.get("started", as_field(evening.started))
    if request.method == "POST":
        caption, chosen = Caption(request.form["title"], request.form["note"]), request.form.get("group", chosen)
        try:
            checked = Caption(checked_title(caption.title, "title", needed=False), checked_note(caption.note))
            started = read_start(date, evening.started)
            with writing(db()):
                if started != evening.started:
                    details.correct_date(db(), id, started)
                details.save_caption(db(), id, checked)
                records.move(db(), id, started, None if chosen == NO_GROUP else find_group(chosen))
            return redirect(url_for("result.page", id=id), 303)
        except (Refused, Problem) as fault:
            refusal = explain(fault)
    return render_form(
        "evening/details.html",
        refusal,
        evening=evening,
        caption=caption,
        date=date,
        groups=[] if evening.sample else records.listed(db()),
        chosen=chosen,
    )
