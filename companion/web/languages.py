"""Each device's language: the one it last asked for with `?lang=`, else its browser's."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlencode

from babel import Locale
from flask import Response, current_app, request
from flask_babel import get_locale, get_translations

from companion.words import language

CATALOGUES = Path(language.__file__).with_name("translations")
_KEY = "lang"


def available() -> list[str]:
    return ["en", *sorted(path.parents[1].name for path in CATALOGUES.glob("*/*/messages.mo"))]


def apply() -> None:
    language.use(str(get_locale()), get_translations())


def _known(text: str) -> str | None:
    """The language that `text` names, if the app has it. DE and de-AT are both German."""
    code = text.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in current_app.extensions["languages"] else None


def chosen() -> str:
    accepted = (code for code, quality in request.accept_languages if quality)
    wishes = (request.args.get(_KEY, ""), request.cookies.get(_KEY, ""), *accepted)
    return next(filter(None, map(_known, wishes)), "en")


def remember(response: Response) -> Response:
    if code := _known(request.args.get(_KEY, "")):
        response.set_cookie(_KEY, code, max_age=timedelta(days=400), httponly=True, samesite="Lax")
    return response


def links(keep_query: bool) -> list[tuple[str, str, str]]:
    """Each language's code, its own name for itself, and the query that chooses it."""
    kept = [(key, value) for key, value in request.args.items(multi=True) if key != _KEY and keep_query]
    return [
        (code, language.capital(Locale(code).display_name or code), urlencode([*kept, (_KEY, code)]))
        for code in current_app.extensions["languages"]
    ]
