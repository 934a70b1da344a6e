"""Who may see and do what, and the headers that every answer carries."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Response, abort, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.store import devices
from companion.web import addresses
from companion.web.context import db, settings

_OPEN_TO_ALL = {"static", "pairing.ask", "pairing.scan"}
_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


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


def is_scorekeeper() -> bool:
    return is_host() or ("device" in session and devices.is_paired(db(), session["device"]))


def require_pairing() -> ResponseReturnValue | None:
    if request.endpoint in _OPEN_TO_ALL or request.blueprint == "watch" or is_scorekeeper():
        return None
    if request.endpoint == "home.index":
        return redirect(url_for("pairing.ask"))
    abort(403, "This device is not paired. Scan the code on the computer that runs the app.")


def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
