"""What the templates may call."""

import secrets
from importlib import import_module
from pkgutil import iter_modules

from jinja2 import Environment

from companion import words
from companion.store import codec
from companion.web import access, remembering
from companion.words import amounts, people


def equip(jinja: Environment) -> None:
    # A template reaches any module of the words layer as `words.NAME`.
    for module in iter_modules(words.__path__):
        import_module(f"{words.__name__}.{module.name}")
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        written=amounts.written,
        signed=amounts.signed,
        name=people.isolated,
        about=amounts.about,
        as_tap=codec.encode,
    )
    jinja.globals.update(
        new_tap_id=secrets.token_hex,
        is_host=access.is_host,
        remembered=remembering.remembered,
        words=words,
    )
