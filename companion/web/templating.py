"""What the templates may call."""

import re
import secrets
from collections.abc import Callable, Hashable
from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup

from companion.game import amounts
from companion.store import codec
from companion.web import access, places

_PART = Markup("<!--part-->")
_BREAK_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")


def equip(jinja: Environment) -> None:
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        written=amounts.written,
        signed=amounts.signed,
        counted=amounts.counted,
        about=_about,
        as_tap=codec.encode,
        part=_part,
    )
    jinja.globals.update(
        new_tap_id=secrets.token_hex,
        is_host=access.is_host,
        place_of=places.place_of,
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


def _about(amount: float, sign: str = "") -> str:
    """An expected amount, to a hundredth."""
    return f"{amount:{sign},.2f}".replace("-", "−") if round(amount, 2) else "0.00"
