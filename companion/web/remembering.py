"""Keeps pieces of the table's html, most of which one tap leaves as they were."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from markupsafe import Markup

from companion.words import language


@lru_cache(maxsize=2000)
def _place_for(*key: Hashable) -> list[Markup]:
    return []


def remembered(*facts: Hashable, caller: Callable[[], Markup]) -> Markup:
    """For `{% call remembered("a name", …) %}`. Give every fact that the block depends on, but the language."""
    place = _place_for(language.voice(), *facts)
    if not place:
        place.append(caller())
    return place[0]
