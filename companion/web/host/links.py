"""Addresses and QR codes by which other devices reach the app."""

from typing import NamedTuple

import segno
from flask import request
from markupsafe import Markup

from companion.web import access
from companion.web.context import settings
from companion.words.host import devices


class Link(NamedTuple):
    origin: str
    address: str
    qr: Markup


def link_for_devices(path: str) -> Link | None:
    """The address of `path` on the home network, with its QR code. None unless other devices can reach the app."""
    if not settings().lan:
        return None
    origin = request.host_url.rstrip("/")
    if access.is_host():
        if not (own := settings().network.addresses()):
            return None
        origin = f"http://{own[0]}:{request.environ['SERVER_PORT']}"
    code = segno.make_qr(origin + path).svg_inline(omitsize=True, light="#fff", svgclass="qr", title=devices.qr_code())
    return Link(origin, origin + path, Markup(code))
