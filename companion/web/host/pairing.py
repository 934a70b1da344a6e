"""Making a tablet a scorekeeper, by a scan or a typed code."""

import secrets
import threading
import time
from collections import deque
from datetime import datetime
from typing import NamedTuple

import segno
from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from companion.store.devices import pairings
from companion.store.evenings import catalogue
from companion.web import access
from companion.web.context import db, settings
from companion.web.host import addresses, shortcut
from companion.words.host import devices as devices_words

blueprint = Blueprint("pairing", __name__)
GUESSES_A_MINUTE = 5


class Guesses:
    """Counted over all devices together, since a device can change its address."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=GUESSES_A_MINUTE)
        self._lock = threading.Lock()

    def admit(self, now: float) -> bool:
        with self._lock:
            if len(self._times) == GUESSES_A_MINUTE and now - self._times[0] < 60:
                return False
            self._times.append(now)
            return True


class Link(NamedTuple):
    origin: str
    address: str
    qr: Markup


def link_for_devices(path: str) -> Link | None:
    """None unless other devices can reach the app."""
    if not settings().lan:
        return None
    origin = request.host_url.rstrip("/")
    if access.is_host():
        if not (own := settings().network.addresses()):
            return None
        origin = f"http://{own[0]}:{request.environ['SERVER_PORT']}"
    code = segno.make_qr(origin + path).svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title=devices_words.qr_code()
    )
    return Link(origin, origin + path, Markup(code))


@blueprint.get("/connect")
def connect(refusal: str = "") -> str:
    access.require_host()
    invitation, now, sightings = (
        pairings.invitation(db()),
        datetime.now().astimezone(),
        settings().housekeeper.sightings,
    )
    settings().network.show_code()
    adapters = addresses.adapters()
    return render_template(
        "host/connect.html",
        lan=settings().lan,
        link=link_for_devices(url_for("pairing.scan", token=invitation.token)),
        code=invitation.code,
        code_runs_out=not settings().network.code_always_works,
        other_addresses={address: adapters.get(address) for address in settings().network.addresses()[1:]},
        devices=[(device, devices_words.last_seen(now - sightings.of(device))) for device in pairings.paired(db())],
        longest_name=pairings.LONGEST_NAME,
        moment=devices_words.moment,
        shortcut=shortcut.path(),
        refusal=refusal,
    )


@blueprint.get("/pair/<token>")
@access.open_to_all
def scan(token: str) -> ResponseReturnValue:
    """A GET, so that one scan is enough. The secret in the address does the work of a CSRF token."""
    if access.may_keep_score() or _matches(token, pairings.invitation(db()).token):
        return _admit()
    return render_template("host/pair.html", refusal=devices_words.old_qr_code()), 403


@blueprint.route("/pair", methods=["GET", "POST"])
@access.open_to_all
def ask() -> ResponseReturnValue:
    if access.may_keep_score():
        return _admit()
    if request.method == "GET":
        return render_template("host/pair.html")
    if not settings().network.takes_code():
        return render_template("host/pair.html", refusal=devices_words.code_has_run_out()), 403
    if not current_app.extensions["guesses"].admit(time.monotonic()):
        return render_template("host/pair.html", refusal=devices_words.too_many_guesses()), 429
    if _matches("".join(filter(str.isalnum, request.form["code"])), pairings.invitation(db()).code):
        return _admit()
    return render_template("host/pair.html", refusal=devices_words.wrong_code()), 403


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _admit() -> ResponseReturnValue:
    if not access.may_keep_score():
        session["device"] = pairings.pair(db(), devices_words.kind_of_device(request.user_agent.string))
        session.permanent = True
    for evening, table in catalogue.newest_first(db(), 1):
        if not table.ended:
            return redirect(url_for("table.page", id=evening.id), 303)
    return redirect(url_for("home.index"), 303)
