"""The app factory."""

import mimetypes
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path

from flask import Flask, Response, request
from flask_wtf import CSRFProtect

from companion.store import database
from companion.store.backups import recovery
from companion.store.connections import Connections
from companion.store.housekeeping import Housekeeper
from companion.web import access, context, errors, languages, sessions, templating, uploads
from companion.web.evening import corrections, details, history, past_evenings, people, result
from companion.web.groups import next_evening, person, settings
from companion.web.groups import page as groups_page
from companion.web.host import backups, connect, importing, pairing
from companion.web.host.network import HomeNetwork
from companion.web.money import count, debts, payments
from companion.web.phones import host_panel, player, watch
from companion.web.setup import home, house_rules, questions, rule_checks, saved_rules
from companion.web.sheets import pages
from companion.web.table import page as table_page
from companion.web.table import panels, practice, state, taps

_PAGES = (
    *(corrections, details, history, past_evenings, people, result),
    *(next_evening, groups_page, person, settings),
    *(backups, connect, importing, pairing),
    *(count, debts, payments),
    *(host_panel, player, watch),
    *(home, house_rules, questions, rule_checks, saved_rules),
    *(pages,),
    *(table_page, panels, practice, state, taps),
)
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
    for page in _PAGES:
        app.register_blueprint(page.blueprint)

    templating.equip(app.jinja_env)
    return app


def _tell_housekeeper(response: Response) -> Response:
    if request.method == "POST" and response.status_code < 400:
        context.settings().housekeeper.notice((request.view_args or {}).get("id", ""))
    return response
