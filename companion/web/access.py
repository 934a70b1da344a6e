"""Who may see and do what, and the headers that every answer carries."""

import secrets
from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden

from companion.store.devices import pairings
from companion.web.context import db, settings
from companion.web.host import addresses
from companion.words.host import devices

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"


Pages = TypeVar("Pages", bound=Blueprint | Callable[..., object])
_open: set[object] = set()


class Unpaired(Forbidden):
    """The device was never paired, or has been revoked."""


class Device(NamedTuple):
    """A device that may keep score. Its id lasts until it is revoked, and only the signed cookie proves it."""

    id: str
    name: str


def open_to_all(pages: Pages) -> Pages:
    """Opens a blueprint, or as a decorator one view, to devices that are not paired."""
    _open.add(pages)
    return pages


def _host_name() -> str:
    try:
        return urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return ""


def _from_this_machine() -> bool:
    return ip_address(request.remote_addr or "0.0.0.0").is_loopback


def check_host() -> None:
    """Refuses a request under a foreign name, which a page elsewhere may have pointed at this machine."""
    if not (settings().lan or _from_this_machine()):
        # A connection that was open when the network was switched off. Its taps wait, as for any outage.
        abort(503, devices.network_is_off())
    name = _host_name()
    if name in addresses.LOOPBACK_NAMES or name in settings().host_names:
        return
    # Looked up afresh, since Wi-Fi can hand out a new address.
    if not (settings().lan and name in addresses.own_names()):
        abort(400, devices.foreign_address())


def is_host() -> bool:
    """Whether this is the browser on the machine that runs the app."""
    return _from_this_machine() and (not settings().lan or _host_name() in addresses.LOOPBACK_NAMES)


def require_host() -> None:
    if not is_host():
        abort(403, devices.only_on_the_computer())


def require_loopback_name() -> None:
    if _host_name() not in addresses.LOOPBACK_NAMES:
        abort(403, devices.only_on_the_computer())


def _known_device() -> Device | None:
    if is_host():
        if "browser" not in session:
            session["browser"], session.permanent = secrets.token_hex(16), True
        return Device(session["browser"], devices.the_computer())
    found = pairings.find(db(), session["device"]) if "device" in session else None
    if found is None:
        return None
    settings().housekeeper.sightings.note(found.id)
    return Device(found.id, found.name)


def device() -> Device:
    """The paired device that is asking, or this browser profile on the computer itself."""
    if found := _known_device():
        return found
    raise Unpaired


def may_keep_score() -> bool:
    return _known_device() is not None


def was_admitted() -> bool:
    """Whether this is the host, or a device that was once paired. It reads no database, so an error page may ask."""
    return is_host() or "device" in session


def wants_json() -> bool:
    """Whether one of our scripts is asking, and not the browser for a page."""
    return request.accept_mimetypes.best == "application/json"


def _is_open() -> bool:
    view = current_app.view_functions.get(request.endpoint or "")
    blueprint = current_app.blueprints.get(request.blueprint or "")
    return request.endpoint == "static" or view in _open or blueprint in _open


def require_pairing() -> ResponseReturnValue | None:
    if _is_open() or may_keep_score():
        return None
    if request.endpoint == "home.index":
        return redirect(url_for("pairing.ask"))
    raise Unpaired


def require_sound_database() -> ResponseReturnValue | None:
    """After a loss of data, serves only the backups' page until someone has chosen how to go on."""
    loss = settings().loss
    if loss is None or request.endpoint == "static" or (request.blueprint == "backups" and is_host()):
        return None
    if is_host() and request.endpoint in ("home.index", "table.page") and request.method == "GET":
        return redirect(url_for("backups.page"))
    abort(503, devices.waiting_for_a_restore(loss.explain()))


def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = f"{_POLICY}; frame-ancestors {settings().edition.frame_ancestors}"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if response.mimetype == "font/woff2":
        # Else every page asks for its fonts again, and is drawn in another typeface until the answer comes.
        response.headers["Cache-Control"] = "max-age=86400"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
