"""Making a tablet a scorekeeper, by a scan or a typed code, and revoking it."""

import secrets
import threading
import time
from collections import deque
from typing import NamedTuple

import segno
from flask import Blueprint, abort, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from companion.store import devices, evenings
from companion.web import access, addresses
from companion.web.context import db, settings

blueprint = Blueprint("pairing", __name__)
GUESSES_A_MINUTE = 5
_KINDS = {"iPad": "iPad", "iPhone": "iPhone", "Android": "Android device", "Macintosh": "iPad or Mac", "Windows": "PC"}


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
    origin = addresses.lan_origin(request.environ["SERVER_PORT"]) if access.is_host() else request.host_url.rstrip("/")
    if origin is None:
        return None
    code = segno.make_qr(origin + path).svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code")
    return Link(origin, origin + path, Markup(code))


@blueprint.get("/connect")
def connect() -> ResponseReturnValue:
    _require_host()
    invitation = devices.invitation(db())
    return render_template(
        "connect.html",
        lan=settings().lan,
        link=link_for_devices(url_for(".scan", token=invitation.token)),
        code=invitation.code,
        devices=devices.paired(db()),
    )


@blueprint.post("/connect/revoke")
def revoke() -> ResponseReturnValue:
    _require_host()
    devices.revoke(db(), request.form["device"])
    return redirect(url_for(".connect"), 303)


@blueprint.get("/pair/<token>")
@access.open_to_all
def scan(token: str) -> ResponseReturnValue:
    """A GET, so that one scan is enough. The secret in the address does the work of a CSRF token."""
    if access.is_scorekeeper() or _matches(token, devices.invitation(db()).token):
        return _admit()
    return render_template("pair.html", refusal="That QR code is out of date. Scan the new one, or type its code."), 403


@blueprint.route("/pair", methods=["GET", "POST"])
@access.open_to_all
def ask() -> ResponseReturnValue:
    if access.is_scorekeeper():
        return _admit()
    if request.method == "GET":
        return render_template("pair.html")
    if not current_app.extensions["guesses"].admit(time.monotonic()):
        return render_template("pair.html", refusal="Too many tries. Wait a minute, or scan the QR code."), 429
    if _matches("".join(filter(str.isalnum, request.form["code"])), devices.invitation(db()).code):
        return _admit()
    return render_template("pair.html", refusal="That is not the code. Check it and try again."), 403


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _require_host() -> None:
    if not access.is_host():
        abort(403, "Devices are paired and revoked on the computer that runs the app.")


def _admit() -> ResponseReturnValue:
    if not access.is_scorekeeper():
        kind = next((kind for sign, kind in _KINDS.items() if sign in request.user_agent.string), "Device")
        session["device"] = devices.pair(db(), f"{kind} at {request.remote_addr}")
        session.permanent = True
    for evening, table in evenings.newest_first(db(), 1):
        if not table.ended:
            return redirect(url_for("table.page", id=evening.id), 303)
    return redirect(url_for("home.index"), 303)
