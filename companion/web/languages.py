"""Each request's language."""

from flask import Flask
from flask_babel import Babel, get_locale, get_translations

from companion.words import language


def register(app: Flask) -> None:
    Babel(app, configure_jinja=False)
    app.before_request(lambda: language.use(str(get_locale()), get_translations()))
    app.teardown_request(lambda error: language.use())
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        language.translate, language.translate_plural, newstyle=True, pgettext=language.translate_in_context
    )
