"""Runs the app under a path, as on a device alone, while the tests see it at the root."""

import re

from werkzeug.wrappers import Response

_PATH = "/mounted-here"
_OUTSIDE = re.compile(rf"""[\w-]+=\\?["']/(?!{_PATH[1:]})[^"']*""")


def under_a_path(wsgi_app):
    """Fails on any page or redirect that leads out of the path."""

    def mounted(environ, start_response):
        response = Response.from_app(wsgi_app, environ | {"SCRIPT_NAME": _PATH}, buffered=True)
        if response.location:
            assert _PATH in response.location, response.location
            response.location = response.location.replace(_PATH, "")
        if response.mimetype in ("text/html", "application/json"):
            text = response.get_data(as_text=True)
            assert not _OUTSIDE.search(text), _OUTSIDE.findall(text)
            response.data = text.replace(_PATH, "")
        return response(environ, start_response)

    return mounted
