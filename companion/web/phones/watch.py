"""The view for phones and a television. Its address is the only key, and nothing here writes."""

import secrets
from dataclasses import replace

from flask import Blueprint, Response, jsonify, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.evening.phones import own_turn
from companion.web import access
from companion.web.drill.view import Way, show, slips_of
from companion.web.phones import private_hint
from companion.web.phones.view import WatchScreen, open_watched, this_phone
from companion.web.sheets.view import Sheet, on_paper, render
from companion.words import language
from companion.words.language import _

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
    """On a player's turn, their own square is lit."""
    screen = WatchScreen(open_watched(token))
    source = replace(on_paper(screen.table.rules_in_force, []), links={}, back=url_for(".page", token=token))
    if screen.mine and (round := screen.mine.to_decide) and (hand := own_turn.position_in(round)).cards:
        source = replace(source, hand=hand, may_split=own_turn.may_split(round))
    return render(Sheet.CHART, source)


@blueprint.get("/hint")
def hint(token: str) -> ResponseReturnValue:
    """With no hint to give, it leads back to the watch page. So does a hint that is reloaded after the turn."""
    screen = WatchScreen(open_watched(token))
    language.use_terms(screen.table.rules.words)
    if screen.mine and screen.mine.to_decide:
        return screen.render("phones/hint.html", is_told=False, **private_hint.on_the_felt(screen.mine.to_decide))
    if screen.mine and screen.mine.may_tell_cards:
        told = private_hint.as_told(screen.table.rules_in_force, screen.stakes_of(screen.mine.person))
        return screen.render("phones/hint.html", is_told=True, **told)
    return redirect(url_for(".page", token=token), 303)


@blueprint.get("/drill")
def drill(token: str) -> ResponseReturnValue:
    """Under this table's rules and no others. It starts with the mistakes of the phone's own seat."""
    screen = WatchScreen(open_watched(token))
    back = Way(_("Back to the table"), url_for(".page", token=token))
    return show(screen.table.rules_in_force, back, lambda: slips_of(screen.evening, screen.seat))
