"""The parts that formats are built from. A shape writes a value as plain JSON data, and reads it back strictly."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from companion.game.refusal import Refused


class Flaw(Enum):
    MISSING_KEY = auto()
    UNKNOWN_KEY = auto()
    WRONG_VALUE = auto()


class Damaged(msgspec.ValidationError):
    """`path` leads from the top of the document to the flaw."""

    def __init__(self, flaw: Flaw, value: object = None, *path: str | int) -> None:
        self.flaw, self.value, self.path = flaw, value, list(path)

    @property
    def where(self) -> str:
        return "/".join(map(str, self.path))

    def __str__(self) -> str:
        return f"{self.flaw.name} {self.where}"


def wrong(value: object) -> Damaged:
    return Damaged(Flaw.WRONG_VALUE, value)


class Shape(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]
    attribute: str = ""

    def held_as(self, attribute: str) -> "Shape":
        """For a key whose name in the class is not its stored name."""
        return self._replace(attribute=attribute)

    def dumps(self, value: object) -> str:
        return msgspec.json.encode(self.write(value)).decode()

    def loads(self, text: str | bytes) -> Any:
        return self.read(msgspec.json.decode(text))

    def read_at(self, data: object, *path: str | int) -> Any:
        try:
            return self.read(data)
        except Damaged as damage:
            damage.path[:0] = path
            raise


def plain(kind: type, fits: Callable[[Any], object] | None = None) -> Shape:
    def read(data: object) -> object:
        if type(data) is not kind or (fits and not fits(data)):
            raise wrong(data)
        return data

    return Shape(lambda value: value, read)


def parsed(write: Callable[[Any], str], parse: Callable[[str], object]) -> Shape:
    """A value that is stored as text."""

    def read(data: object) -> object:
        if type(data) is not str:
            raise wrong(data)
        try:
            return parse(data)
        except (ValueError, Refused) as error:
            raise wrong(data) from error

    return Shape(write, read)


@lru_cache(maxsize=4096)
def _fraction(text: str) -> Fraction:
    if not re.fullmatch(r"-?[0-9]{1,18}(/[1-9][0-9]{0,3})?", text):
        raise ValueError(text)
    return Fraction(text)


def _share(text: str) -> Fraction:
    """Tenths that were divided among up to sixteen people, many times over, need a longer denominator."""
    if not re.fullmatch(r"-?[0-9]{1,24}(/[1-9][0-9]{0,7})?", text):
        raise ValueError(text)
    return Fraction(text)


def _time(text: str) -> str:
    time = datetime.fromisoformat(text)
    if not 1900 < time.year < 9000:
        raise ValueError(text)
    return time.replace(tzinfo=time.tzinfo or UTC).isoformat(timespec="seconds")


FLAG, WHOLE, TEXT = plain(bool), plain(int), plain(str)
ANYTHING = Shape(lambda value: value, lambda data: data)
AMOUNT = parsed(str, _fraction)
SHARE = parsed(str, _share)
TIME = parsed(str, _time)


def one_of(kind: type[StrEnum], words: str) -> Shape:
    members = {word: kind(word) for word in words.split()}

    def read(data: object) -> object:
        if type(data) is not str or data not in members:
            raise wrong(data)
        return members[data]

    return Shape({member: word for word, member in members.items()}.__getitem__, read)


def maybe(shape: Shape) -> Shape:
    write, read, _ = shape
    return Shape(
        lambda value: None if value is None else write(value), lambda data: None if data is None else read(data)
    )


def many(shape: Shape, least: int = 0) -> Shape:
    def read(data: object) -> tuple[object, ...]:
        if type(data) is not list or len(data) < least:
            raise wrong(data)
        return tuple([shape.read_at(each, index) for index, each in enumerate(data)])

    return Shape(lambda values: list(map(shape.write, values)), read)


def pair(first: Shape, second: Shape) -> Shape:
    def read(data: object) -> tuple[object, object]:
        if type(data) is not list or len(data) != 2:
            raise wrong(data)
        return first.read_at(data[0], 0), second.read_at(data[1], 1)

    return Shape(lambda values: [first.write(values[0]), second.write(values[1])], read)


def by_name(shape: Shape) -> Shape:
    """An object whose keys are data."""

    def read(data: object) -> dict[str, object]:
        if type(data) is not dict:
            raise wrong(data)
        return {key: shape.read_at(each, key) for key, each in data.items()}

    return Shape(lambda values: {key: shape.write(each) for key, each in values.items()}, read)


def check_keys(data: object, keys: Mapping[str, object]) -> None:
    if type(data) is not dict:
        raise wrong(data)
    if data.keys() != keys.keys():
        unknown, missing = data.keys() - keys.keys(), keys.keys() - data.keys()
        raise Damaged(Flaw.UNKNOWN_KEY if unknown else Flaw.MISSING_KEY, None, min(unknown or missing))


def keyed(make: Callable[..., object], /, **keys: Shape) -> Shape:
    """An object with exactly these keys."""
    parts = [(key, shape.attribute or key, shape.write, shape.read) for key, shape in keys.items()]

    def read(data: Any) -> object:
        check_keys(data, keys)
        values = {}
        for key, attribute, _, read_part in parts:
            try:
                values[attribute] = read_part(data[key])
            except Damaged as damage:
                damage.path.insert(0, key)
                raise
        return make(**values)

    return Shape(lambda value: {key: write(getattr(value, attribute)) for key, attribute, write, _ in parts}, read)


class Kinds:
    """Objects of several kinds, told apart by the word under one key."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.shape = Shape(self._write, self._read)
        self.by_word: dict[str, Shape] = {}
        self._words: dict[object, str] = {}

    def add(self, word: str, make: Callable[..., object], /, **keys: Shape) -> None:
        self.by_word[word], self._words[make] = keyed(make, **keys), word

    def only(self, *words: str) -> Shape:
        return Shape(self._write, lambda data: self._read(data, words))

    def _write(self, value: object) -> dict[str, object]:
        word = self._words[type(value)]
        return {self.key: word, **self.by_word[word].write(value)}

    def _read(self, data: object, words: tuple[str, ...] = ()) -> object:
        if type(data) is not dict:
            raise wrong(data)
        if self.key not in data:
            raise Damaged(Flaw.MISSING_KEY, None, self.key)
        rest = dict(data)
        word = rest.pop(self.key)
        if type(word) is not str or word not in (words or self.by_word):
            raise Damaged(Flaw.WRONG_VALUE, word, self.key)
        return self.by_word[word].read(rest)
