"""Who may see and do what, and the headers that every answer carries."""

import secrets
from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden

from companion.store import devices
from companion.web import addresses
from companion.web.context import db, settings
from companion.words import hosting

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


Pages = TypeVar("Pages", bound=Blueprint | Callable[..., object])
_open: set[object] = set()


class Unpaired(Forbidden):
    """The device was never paired, or has been revoked."""


class Device(NamedTuple):
    """The id lasts until the device is revoked. It is no secret: only the signed cookie proves it."""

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


def check_host() -> None:
    """A page elsewhere can point its own name at this machine; such a request carries that foreign name."""
    name = _host_name()
    if name in addresses.LOOPBACK_NAMES or name in settings().host_names:
        return
    # Looked up afresh, since Wi-Fi can hand out a new address.
    if not (settings().lan and name in addresses.own_names()):
        abort(400, "The app does not answer to this address. Use the one it printed, or start it with --host-name.")


def is_host() -> bool:
    """Whether this is the browser on the machine that runs the app."""
    on_this_machine = ip_address(request.remote_addr or "0.0.0.0").is_loopback
    return on_this_machine and (not settings().lan or _host_name() in addresses.LOOPBACK_NAMES)


def _known_device() -> Device | None:
    if is_host():
        if "browser" not in session:
            session["browser"], session.permanent = secrets.token_hex(16), True
        return Device(session["browser"], hosting.the_computer())
    found = devices.find(db(), session["device"]) if "device" in session else None
    return Device(found.id, found.label) if found else None


def device() -> Device:
    """The paired device that is asking, or this browser profile on the computer itself."""
    if found := _known_device():
        return found
    raise Unpaired


def is_scorekeeper() -> bool:
    return _known_device() is not None


def _is_open() -> bool:
    view = current_app.view_functions.get(request.endpoint or "")
    blueprint = current_app.blueprints.get(request.blueprint or "")
    return request.endpoint == "static" or request.blueprint == "watch" or view in _open or blueprint in _open


def require_pairing() -> ResponseReturnValue | None:
    if _is_open() or is_scorekeeper():
        return None
    if request.endpoint == "home.index":
        return redirect(url_for("pairing.ask"))
    raise Unpaired


def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
