"""The view for phones and a television. Its address is the only key, and nothing here writes."""

import secrets
from dataclasses import replace

from flask import Blueprint, Response, jsonify, request, session, url_for

from companion.web import access
from companion.web.phones.view import WatchScreen, open_watched, this_phone
from companion.web.sheets.view import Sheet, on_paper, render

blueprint = access.open_to_all(Blueprint("watch", __name__, url_prefix="/watch/<token>"))


@blueprint.get("")
def page(token: str) -> str:
    evening = open_watched(token)
    # Named now and not by its claim, so that a claim whose answer is lost still belongs to it.
    if not this_phone():
        session["phone"], session.permanent = secrets.token_hex(16), True
    # A tablet that runs from its home screen has no Back button.
    table_address = url_for("table.page", id=evening.id) if access.may_keep_score() else None
    return WatchScreen(evening).render("phones/page.html", table_address=table_address)


@blueprint.get("/view")
def view(token: str) -> Response:
    screen = WatchScreen(open_watched(token))
    response = Response(status=304) if request.if_none_match.contains(screen.tag) else jsonify(screen.as_json())
    response.set_etag(screen.tag)
    return response


@blueprint.get("/chart")
def chart(token: str) -> str:
    rules = open_watched(token).state().table.rules_in_force
    return render(Sheet.CHART, replace(on_paper(rules, []), links={}, back=url_for(".page", token=token)))
