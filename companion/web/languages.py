"""Each device's language: the one it last asked for with `?lang=`, else its browser's."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlencode

from babel import Locale
from flask import Flask, Response, current_app, request
from flask_babel import Babel, get_locale, get_translations

from companion.words import language
from companion.words.table.hands import capital

CATALOGUES = Path(language.__file__).with_name("translations")
_KEY = "lang"


def register(app: Flask) -> None:
    app.extensions["languages"] = ["en", *sorted(path.parents[1].name for path in CATALOGUES.glob("*/*/messages.mo"))]
    Babel(app, default_translation_directories=str(CATALOGUES), locale_selector=_chosen, configure_jinja=False)
    app.before_request(lambda: language.use(str(get_locale()), get_translations()))
    app.after_request(_remember)
    app.teardown_request(lambda error: language.use())
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        language.translate, language.translate_plural, newstyle=True, pgettext=language.translate_in_context
    )
    app.jinja_env.globals.update(language_code=language.code, language_links=_links)


def _known(text: str) -> str | None:
    """DE and de-AT are both German."""
    code = text.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in current_app.extensions["languages"] else None


def _chosen() -> str:
    accepted = (code for code, quality in request.accept_languages if quality)
    wishes = (request.args.get(_KEY, ""), request.cookies.get(_KEY, ""), *accepted)
    return next(filter(None, map(_known, wishes)), "en")


def _remember(response: Response) -> Response:
    if code := _known(request.args.get(_KEY, "")):
        response.set_cookie(_KEY, code, max_age=timedelta(days=400), httponly=True, samesite="Lax")
    return response


def _links(keep_query: bool) -> list[tuple[str, str, str]]:
    """Each language's code, its own name for itself, and the query that chooses it."""
    kept = [(key, value) for key, value in request.args.items(multi=True) if key != _KEY and keep_query]
    return [
        (code, capital(Locale(code).display_name or code), urlencode([*kept, (_KEY, code)]))
        for code in current_app.extensions["languages"]
    ]
