"""What every form shares: numbers as people type them, an action that counts once, refusals, and the way back."""

from contextlib import suppress

from flask import Response, render_template, request, url_for

from companion.evening import actions as do
from companion.evening.names import tidy
from companion.evening.table import Table
from companion.game.amounts import read_whole
from companion.game.refusal import Refused
from companion.store import database
from companion.store.evenings.evening import Evening
from companion.store.groups import records
from companion.store.log.entries import Log, State
from companion.store.taps import batches
from companion.web import access
from companion.web.context import db
from companion.words import refusals
from companion.words.language import _
from companion.words.people import quoted
from companion.words.problem import Problem

_TOO_LARGE = 10**11


def whole_number(text: str | None, what: str) -> int:
    number = read_whole(text or "")
    if number is None or number >= _TOO_LARGE:
        # Translators: `what` is the label of a field, such as "Chips".
        raise Problem(_("%(what)s must be a whole number, not %(given)s.", what=what, given=quoted(tidy(text or ""))))
    return number


def submit(evening: Evening, action: do.Action) -> State:
    """Applies a form's action once, even if the form is sent twice."""
    return evening.submit(action, request.form["tap"][:64])


def explain(fault: Refused | Problem, table: Table | None = None) -> str:
    return fault.message if isinstance(fault, Problem) else refusals.say(fault, table)


def render_form(template: str, refusal: str, **values: object) -> tuple[str, int]:
    """A page with a form, as a bad request if there is a refusal."""
    return render_template(template, refusal=refusal, **values), 400 if refusal else 200


def way_back(id: str) -> str:
    """The address of the page that `?back=` names, or else of the result."""
    back = request.args.get("back")
    if back == "table":
        return url_for("table.page", id=id)
    if back == "group" and (group := records.of_evening(db(), id)):
        return url_for("groups.unpaid", group=group.id)
    return url_for("result.page", id=id, _anchor="payments")


def credit_form(response: Response) -> Response:
    """Notes which device sent a form, so that its own queued taps are not held as out of date."""
    id = (request.view_args or {}).get("id")
    if request.method == "POST" and response.status_code < 400 and id and (tap := request.form.get("tap")):
        # The form itself is saved. Without the credit, the worst is a tap held for a second look.
        with suppress(access.Unpaired, *database.Fault):
            batches.credit_form(Log(db(), id), access.device().id, tap[:64])
    return response
