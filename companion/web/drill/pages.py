"""The drill for the rules in the query, for the set-up form as it stands, and for an evening."""

from collections.abc import Iterator
from urllib.parse import urlencode

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from companion.game.presets import parse_rules
from companion.game.rules import Rules
from companion.odds import worker
from companion.odds.answers import Slip
from companion.store.caches import reviews
from companion.web.context import open_evening
from companion.web.drill.view import PATIENCE, Way, other_keys, show, slips_of
from companion.web.groups.lookup import open_group
from companion.web.setup.setup_form import SetupForm, rules_query
from companion.words.language import _

blueprint = Blueprint("drill", __name__)
_LATEST_EVENINGS = 5


@blueprint.get("/drill")
def page() -> ResponseReturnValue:
    rules = parse_rules(dict(other_keys()))
    return show(rules, Way(_("Back to set-up"), f"{url_for('home.index')}?{urlencode(rules_query(rules))}"))


@blueprint.get("/drill/set-up")
def from_set_up() -> ResponseReturnValue:
    """The query is the set-up form as it stood, and goes back with them."""
    form = SetupForm(dict(other_keys()))
    rules = parse_rules({"decks": form.rules.decks_for(len(form.names))}, form.rules)
    return show(rules, Way(_("Back to set-up"), f"{url_for('home.index')}?{urlencode(other_keys())}".rstrip("?")))


@blueprint.get("/evening/<id>/drill")
def for_evening(id: str) -> ResponseReturnValue:
    """With `person`, it starts with their mistakes of this evening."""
    evening, person = open_evening(id), request.args.get("person", 0, type=int)
    table = evening.state().table
    with worker.time_limit(PATIENCE):
        reports = {} if "seed" in request.args else reviews.reports(evening)
    slips = {each: [slip for _number, slip in report.slips] for each, report in reports.items()}
    others = [
        (each, url_for(".for_evening", id=id, person=each.id))
        for each in table.people
        if slips.get(each.id) and person not in slips
    ]
    back = Way(_("Back to the table"), url_for("table.page", id=id))
    return show(table.rules_in_force, back, lambda: slips.get(person, []), others)


@blueprint.get("/group/<group>/drill")
def for_member(group: str) -> ResponseReturnValue:
    """Under the rules of the group's last evening. With `name`, it starts with that person's latest mistakes."""
    found, past = open_group(group)
    member = found.find(request.args.get("name", ""))
    latest = sorted(past, key=lambda each: each.started, reverse=True)
    seats = [(e.id, s.person) for e in latest for s in e.summary.scores if member and found.find(s.name) is member]

    def mistakes() -> Iterator[Slip]:
        for id, person in seats[:_LATEST_EVENINGS]:
            yield from slips_of(open_evening(id), person)

    rules = open_evening(latest[0].id).state().table.rules_in_force if latest else Rules()
    if member:
        return show(rules, Way(_("Close"), url_for("person.page", group=group, name=member.name)), mistakes)
    return show(rules, Way(_("Close"), url_for("groups.page", group=group)))
