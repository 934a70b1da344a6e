"""How large a request may be."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from flask import current_app, request

from companion.words.host import devices

LARGEST_REQUEST = 64_000
View = TypeVar("View", bound=Callable[..., object])


class Limit(NamedTuple):
    file_size: int
    too_large: Callable[[], str]


_raised: dict[object, Limit] = {}


def takes_a_file(largest: int, too_large: Callable[[], str]) -> Callable[[View], View]:
    """Lets a view receive a file of `largest` bytes. `too_large` words the refusal of a bigger one."""

    def mark(view: View) -> View:
        _raised[view] = Limit(largest, too_large)
        return view

    return mark


def limit() -> Limit:
    return _raised.get(current_app.view_functions.get(request.endpoint or ""), Limit(0, devices.too_much_to_send))


def apply_limit() -> None:
    request.max_content_length = LARGEST_REQUEST + limit().file_size
