"""The scorekeeper's panel for phones: the code to scan, who has which seat, and what phones may do."""

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.store.database import writing
from companion.store.phones import claims, watch_links
from companion.web import access
from companion.web.context import db, open_evening, settings
from companion.web.host.links import link_for_devices
from companion.web.phones.view import digest

blueprint = Blueprint("phones", __name__, url_prefix="/evening/<id>/phones")


@blueprint.get("")
def panel(id: str) -> Response:
    evening = open_evening(id)
    taken, may_wish, may_hint = claims.by_person(evening), claims.may_wish(db()), claims.may_hint(db())
    tag = digest(evening.watch_token, evening.revision(), taken, may_wish, may_hint, settings().lan)
    if request.if_none_match.contains(tag):
        return Response(status=304)
    path = url_for("watch.page", token=evening.watch_token)
    link, table = link_for_devices(path), evening.state().table
    shown = {"taken": taken, "may_wish": may_wish, "may_hint": may_hint, "tag": tag, "path": path, "link": link}
    return make_response(render_template("phones/host_panel.html", evening=evening, table=table, **shown))


@blueprint.post("/release")
def release(id: str) -> ResponseReturnValue:
    """Frees a seat. The form names the phone, so that a panel that is out of date frees nobody else's."""
    evening = open_evening(id)
    with writing(db()):
        person = claims.seat_of(evening, request.form.get("phone", ""))
        if person is not None:
            claims.release(evening, person)
    return _answer(id)


@blueprint.post("/switch")
def switch(id: str) -> ResponseReturnValue:
    open_evening(id)
    claims.set_may_wish(db(), request.form["allowed"] == "yes")
    return _answer(id)


@blueprint.post("/hints")
def hints(id: str) -> ResponseReturnValue:
    open_evening(id)
    claims.set_may_hint(db(), request.form["allowed"] == "yes")
    return _answer(id)


@blueprint.post("/renew")
def renew(id: str) -> ResponseReturnValue:
    """Replaces the watch link. The form names the old one, so that sending it twice replaces only that."""
    with writing(db()):
        evening = open_evening(id)
        if request.form.get("link") == evening.watch_token:
            watch_links.renew(evening)
    return _answer(id)


def _answer(id: str) -> ResponseReturnValue:
    return panel(id) if access.wants_json() else redirect(url_for("table.page", id=id), 303)
