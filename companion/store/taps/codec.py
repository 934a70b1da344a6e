"""The browser's JSON for actions and taps. It follows the classes, so nothing is stored in it: see `formats`."""

from functools import cache
from typing import Any

import msgspec


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def encode(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=str).decode()


def decode(text: str | bytes, kind: Any) -> Any:
    return _decoder(kind).decode(text)
