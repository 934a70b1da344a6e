"""What `.ci/site` makes with the app's help."""

from flask import Flask, render_template
from markupsafe import Markup

from companion.web import languages
from companion.web.device.server import COMPILED_TEMPLATES


def compile_templates(app: Flask) -> None:
    COMPILED_TEMPLATES.mkdir()
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)


def outer_page(app: Flask) -> str:
    """The page that starts the app, with all that it may have to say in every language."""
    notices = {}
    for code in app.extensions["languages"]:
        with app.test_request_context(query_string={"lang": code}):
            languages.apply()
            notices[code] = Markup(render_template("device/notices.html"))
    return app.jinja_env.get_template("device/shell.html").render(notices=notices)
