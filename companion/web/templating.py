"""What the templates may call."""

import secrets
from importlib import import_module
from pkgutil import walk_packages

from jinja2 import Environment

from companion import words
from companion.store.taps import codec
from companion.web import access, fragment_cache
from companion.words import amounts, people


def equip(jinja: Environment) -> None:
    # A template reaches any module of the words layer as `words.NAME`.
    for module in walk_packages(words.__path__, f"{words.__name__}."):
        import_module(module.name)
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
        remembered=fragment_cache.remembered,
        words=words,
    )
