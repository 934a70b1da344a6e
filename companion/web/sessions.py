"""The signed cookie that holds a pairing or a phone's id: one for each data folder, renewed while it is in use."""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadSignature

_PREFIX = "companion"
_SECONDS_BETWEEN_RENEWALS = 24 * 60 * 60


def cookie_name(folder: Path, secret_key: str) -> str:
    """Browsers keep cookies by host, not by port. The path tells a folder from its copy, which has the same key."""
    return f"{_PREFIX}-{hashlib.sha256(secret_key.encode() + os.fsencode(folder.resolve())).hexdigest()[:8]}"


class RenewedSessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Without its own cookie, takes any that this folder signed: in release 2, or before it was moved."""
        signer, own = self.get_signing_serializer(app), self.get_cookie_name(app)
        assert signer
        for name in [own, *(name for name in request.cookies if name.startswith(_PREFIX))]:
            with suppress(BadSignature):
                # Its age is no ground to refuse it: one night with a wrong clock would unpair every device.
                data, signed = signer.loads(request.cookies.get(name, ""), return_timestamp=True)
                session = SecureCookieSession(data)
                session.modified = name != own or abs(time.time() - signed.timestamp()) > _SECONDS_BETWEEN_RENEWALS
                return session
        return SecureCookieSession()
