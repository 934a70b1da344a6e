"""Routes that are quicker to register, which brings the table about 0.4 s sooner after opening."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from werkzeug.routing import Rule


class LazyRule(Rule):
    """Compiles what builds its address when `url_for` first needs it. This overrides a private method of Werkzeug,
    whose version the site pins.
    """

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., Any]:
        builder = cache(partial(super()._compile_builder, append_unknown))
        return lambda *args, **values: builder()(*args, **values)
