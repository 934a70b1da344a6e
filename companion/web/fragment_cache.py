"""Keeps pieces of the table's and the watchers' html, most of which one tap leaves as they were."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from markupsafe import Markup

from companion.words import language


@lru_cache(maxsize=600)
def _drawn(voice: Hashable, macro: Callable[..., Markup], *facts: Hashable) -> Markup:
    return macro(*facts)


def remembered(macro: Callable[..., Markup], *facts: Hashable) -> Markup:
    """Calls a macro, unless it has drawn these facts lately. Import it without context, so that it sees no others."""
    return _drawn(language.voice(), macro, *facts)
