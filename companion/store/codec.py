"""Values to JSON and back. Amounts are written as exact fractions, such as "103/2"."""

import pickle
import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

import msgspec

_FRACTION = re.compile(r"-?[0-9]{1,18}(/[1-9][0-9]{0,3})?")


@lru_cache(maxsize=4096)
def _fraction(text: str) -> Fraction:
    if not _FRACTION.fullmatch(text):
        raise ValueError("Expected an amount")
    return Fraction(text)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=lambda _, text: _fraction(str(text)))


_ENCODER = msgspec.json.Encoder(enc_hook=str)


def encode(value: object) -> str:
    return _ENCODER.encode(value).decode()


def decode(text: str | bytes, kind: Any) -> Any:
    return _decoder(kind).decode(text)


def dump(value: object) -> str:
    return pickle.dumps(value).hex()


def load(text: str | None) -> Any:
    return pickle.loads(bytes.fromhex(text)) if text else None


def decode_snapshot(text: str) -> Any:
    return load(text)
