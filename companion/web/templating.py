"""What the templates may call."""

import re
import secrets
from collections.abc import Callable, Hashable
from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules

from jinja2 import Environment
from markupsafe import Markup

from companion import words
from companion.store import codec
from companion.web import access, places
from companion.words import amounts, people

_PART = Markup("<!--part-->")
_BREAK_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")


def equip(jinja: Environment) -> None:
    # A template reaches any module of the words layer as `words.NAME`.
    for module in iter_modules(words.__path__):
        import_module(f"{words.__name__}.{module.name}")
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        written=amounts.written,
        signed=amounts.signed,
        counted=lambda amount, noun: f"{amounts.written(amount)} {noun}s",
        name=people.isolated,
        about=amounts.about,
        as_tap=codec.encode,
        part=_part,
    )
    jinja.globals.update(
        new_tap_id=secrets.token_hex,
        is_host=access.is_host,
        words=words,
        holding_of=places.holding_of,
        remembered=_remembered,
    )


@lru_cache(maxsize=2048)
def _remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """A tap changes a seat or two, and the rest need not be drawn again."""
    return macro(*arguments)


def _part(element: Markup) -> Markup:
    """Marks one element, which has an id, for `patch.js`. Line breaks between tags would double its nodes."""
    return _PART + Markup(_BREAK_BETWEEN_TAGS.sub("><", element.strip())) + _PART
