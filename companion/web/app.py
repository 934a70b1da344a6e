"""The app factory."""

import mimetypes
from collections.abc import Iterable
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from flask import Flask, Response, request
from flask_wtf import CSRFProtect

from companion.store import database, recovery
from companion.store.connections import Connections
from companion.store.housekeeping import Housekeeper
from companion.web import access, context, errors, languages, pages, sessions, templating, uploads
from companion.web.network import HomeNetwork
from companion.web.pages import backups, pairing

# Python takes these from the Windows registry, where other programs change them, and browsers refuse a wrong one.
_FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def create_app(data_dir: Path, lan: bool = False, host_names: Iterable[str] = ()) -> Flask:
    loss = recovery.prepare(data_dir)
    for ending, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, ending)
    package = Path(__file__).parents[1]
    # A wheel carries the templates inside the package; a checkout keeps them beside it.
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask("companion", root_path=str(root))
    key = database.secret_key(data_dir)
    app.session_interface = sessions.RenewedSessions()
    app.config.update(
        SECRET_KEY=key,
        WTF_CSRF_TIME_LIMIT=None,
        SESSION_COOKIE_NAME=sessions.cookie_name(data_dir, key),
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
    )
    names = frozenset(name.strip().lower() for name in host_names)
    app.extensions["companion"] = context.Settings(
        data_dir, HomeNetwork(data_dir, lan), names, Housekeeper(data_dir), Connections(data_dir), loss
    )
    app.extensions["guesses"] = pairing.Guesses()

    languages.register(app)
    app.before_request(uploads.apply_limit)
    app.before_request(access.check_host)
    app.before_request(backups.hold_everything_during_a_loss)
    app.before_request(access.require_pairing)
    CSRFProtect(app)
    app.after_request(access.add_headers)
    app.after_request(_tell_housekeeper)
    app.teardown_appcontext(context.close_db)
    errors.register(app)
    for page in iter_modules(pages.__path__):
        app.register_blueprint(import_module(f"{pages.__name__}.{page.name}").blueprint)

    templating.equip(app.jinja_env)
    return app


def _tell_housekeeper(response: Response) -> Response:
    if request.method == "POST" and response.status_code < 400:
        context.settings().housekeeper.notice((request.view_args or {}).get("id", ""))
    return response
