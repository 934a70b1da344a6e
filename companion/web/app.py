"""The app factory."""

import mimetypes
import secrets
from collections.abc import Iterable
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from flask import Flask, Response, request
from flask_babel import Babel
from flask_wtf import CSRFProtect
from jinja2 import Environment, StrictUndefined

from companion import words
from companion.store import database
from companion.store.backups import recovery
from companion.store.connections import Connections
from companion.store.housekeeping import Housekeeper
from companion.store.taps import codec
from companion.web import access, context, errors, forms, languages, sessions, uploads
from companion.web.drill import pages as drill_pages
from companion.web.edition import COMPUTER, Edition
from companion.web.evening import corrections, details, history, mistakes, past_evenings, result
from companion.web.groups import next_evening, person, settings
from companion.web.groups import page as groups_page
from companion.web.groups.lookup import known_names
from companion.web.host import backups, connect, importing, pairing
from companion.web.host.network import HomeNetwork
from companion.web.money import count, payments
from companion.web.money.leaving import leaving
from companion.web.phones import host_panel, player, watch
from companion.web.setup import home, house_rules, questions, rule_checks, saved_rules
from companion.web.sheets import pages
from companion.web.table import coach, panels, practice, state, taps
from companion.web.table import page as table_page
from companion.web.table.fragment_cache import cached
from companion.web.table.screen import tight
from companion.web.table.seat_view import SeatView
from companion.words import amounts, language
from companion.words.people import isolated

_PAGES = (
    *(corrections, details, history, mistakes, past_evenings, result),
    *(next_evening, groups_page, person, settings),
    *(backups, importing),
    *(count, payments),
    *(home, house_rules, questions, rule_checks, saved_rules),
    *(pages, drill_pages),
    *(table_page, coach, panels, practice, state, taps),
)
_PAGES_FOR_OTHER_DEVICES = (connect, pairing, host_panel, player, watch)
# Python takes these from the Windows registry, where other programs change them, and browsers refuse a wrong one.
_FILE_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def create_app(data_dir: Path, lan: bool = False, host_names: Iterable[str] = (), edition: Edition = COMPUTER) -> Flask:
    loss = recovery.prepare(data_dir, may_be_behind=edition.exposes_files)
    for ending, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, ending)
    package = Path(__file__).parents[1]
    # A wheel carries the templates inside the package; a checkout keeps them beside it.
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask("companion", root_path=str(root))
    app.url_rule_class = edition.rule_class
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
        data_dir, HomeNetwork(data_dir, lan), names, Housekeeper(data_dir), Connections(data_dir), edition, loss
    )
    app.extensions["languages"] = languages.available()
    for page in _PAGES + (_PAGES_FOR_OTHER_DEVICES if edition.networked else ()):
        app.register_blueprint(page.blueprint)
    errors.register(app)
    _register_hooks(app)
    _register_template_helpers(app.jinja_env)
    app.jinja_env.bytecode_cache = edition.compiled_templates
    return app


def _register_hooks(app: Flask) -> None:
    Babel(
        app,
        default_translation_directories=str(languages.CATALOGUES),
        locale_selector=languages.chosen,
        configure_jinja=False,
    )
    app.before_request(languages.apply)
    app.before_request(uploads.apply_limit)
    app.before_request(access.check_host)
    app.before_request(access.require_sound_database)
    app.before_request(access.require_pairing)
    CSRFProtect(app)
    app.after_request(languages.remember)
    app.after_request(access.add_headers)
    app.after_request(_tell_housekeeper)
    app.after_request(forms.credit_form)
    app.teardown_request(lambda error: language.use())
    app.teardown_appcontext(context.close_db)


def _register_template_helpers(jinja: Environment) -> None:
    # A template reaches any module of the words layer as `words.ROOM.MODULE`.
    for module in walk_packages(words.__path__, f"{words.__name__}."):
        import_module(module.name)
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        language.translate, language.translate_plural, newstyle=True, pgettext=language.translate_in_context
    )
    jinja.filters.update(
        about=amounts.about,
        as_tap=codec.encode,
        name=isolated,
        signed=amounts.signed,
        tight=tight,
        written=amounts.written,
    )
    jinja.globals.update(
        backup_fault=errors.backup_fault,
        cached=cached,
        has_page=context.has_page,
        is_host=access.is_host,
        known_names=known_names,
        language_code=language.code,
        language_links=languages.links,
        leaving_of=leaving,
        new_tap_id=secrets.token_hex,
        seat_view=SeatView,
        this_device=access.device,
        words=words,
    )
    jinja.globals["forms"] = jinja.get_template("parts/forms.html").module


def _tell_housekeeper(response: Response) -> Response:
    if request.method == "POST" and response.status_code < 400:
        context.settings().housekeeper.notice((request.view_args or {}).get("id", ""))
    return response
