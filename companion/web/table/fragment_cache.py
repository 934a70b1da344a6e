"""Keeps the html of the felt's parts, since a tap changes one seat and all of them are sent."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from markupsafe import Markup

from companion.words import language


def cached(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """What a macro gives for these arguments. It must depend on nothing else but the language and the game's terms."""
    return _rendered(macro, arguments, language.in_use())


@lru_cache(maxsize=512)
def _rendered(macro: Callable[..., Markup], arguments: tuple[Hashable, ...], _language: Hashable) -> Markup:
    return macro(*arguments)
