"""mypy cannot see into templates, so their names are checked here."""

import re
from operator import attrgetter

import pytest
from jinja2 import UndefinedError

from companion import words


def test_every_reference_to_words_exists(app):
    jinja = app.jinja_env
    sources = (jinja.loader.get_source(jinja, name)[0] for name in jinja.list_templates())
    references = {found for source in sources for found in re.findall(r"(?<![\w.])words\.([\w.]*\w)", source)}
    assert "table.hands.face" in references
    for reference in references:
        attrgetter(reference)(words)


def test_an_undefined_name_is_an_error(app):
    with pytest.raises(UndefinedError):
        app.jinja_env.from_string("{% if misspelt %}{% endif %}").render()
