"""The parts that formats are built from. A shape writes a value as plain JSON data, and reads it back strictly."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec

from companion.game.refusal import Refused

T = TypeVar("T")
U = TypeVar("U")
Word = TypeVar("Word", bound=StrEnum)


class Flaw(Enum):
    MISSING_KEY = auto()
    UNKNOWN_KEY = auto()
    WRONG_VALUE = auto()


class Damaged(msgspec.ValidationError):
    """Stored data that does not fit its shape. `path` leads from the top of the document to the flaw."""

    def __init__(self, flaw: Flaw, value: object = None, *path: str | int) -> None:
        self.flaw, self.value, self.path = flaw, value, list(path)

    @property
    def where(self) -> str:
        return "/".join(map(str, self.path))

    def __str__(self) -> str:
        return f"{self.flaw.name} {self.where}"


def wrong(value: object) -> Damaged:
    return Damaged(Flaw.WRONG_VALUE, value)


@dataclass(frozen=True)
class Shape(Generic[T]):
    write: Callable[[T], Any]
    read: Callable[[Any], T]
    attribute: str = ""

    def held_as(self, attribute: str) -> "Shape[T]":
        """The shape, for a key whose name in the class is not its stored name."""
        return replace(self, attribute=attribute)

    def dumps(self, value: T) -> str:
        return msgspec.json.encode(self.write(value)).decode()

    def loads(self, text: str | bytes) -> T:
        return self.read(msgspec.json.decode(text))

    def read_at(self, data: object, *path: str | int) -> T:
        try:
            return self.read(data)
        except Damaged as damage:
            damage.path[:0] = path
            raise


def provided(shape: Shape[T], fits: Callable[[T], object]) -> Shape[T]:
    """The shape, refusing the values that do not fit."""

    def read(data: object) -> T:
        if not fits(value := shape.read(data)):
            raise wrong(data)
        return value

    return Shape(shape.write, read)


def _plain(kind: type[T]) -> Shape[T]:
    def read(data: object) -> T:
        if type(data) is not kind:
            raise wrong(data)
        return data

    return Shape(lambda value: value, read)


def parsed(parse: Callable[[str], T], write: Callable[[T], str] = str) -> Shape[T]:
    """A value that is stored as text."""

    def read(data: object) -> T:
        try:
            return parse(TEXT.read(data))
        except (KeyError, Refused, ValueError) as error:
            raise wrong(data) from error

    return Shape(write, read)


def _fraction(digits_above: int, digits_below: int) -> Shape[Fraction]:
    pattern = re.compile(f"-?[0-9]{{1,{digits_above}}}(/[1-9][0-9]{{0,{digits_below - 1}}})?")

    def parse(text: str) -> Fraction:
        if not pattern.fullmatch(text):
            raise ValueError(text)
        return Fraction(text)

    return parsed(lru_cache(maxsize=4096)(parse))


def _time(text: str) -> str:
    time = datetime.fromisoformat(text)
    if not 1900 < time.year < 9000:
        raise ValueError(text)
    return time.replace(tzinfo=time.tzinfo or UTC).isoformat(timespec="seconds")


FLAG, WHOLE, TEXT = _plain(bool), _plain(int), _plain(str)
POSITIVE = provided(WHOLE, lambda number: number > 0)
ANYTHING: Shape[Any] = Shape(lambda value: value, lambda data: data)
AMOUNT = _fraction(18, 4)
# Tenths that were divided among up to sixteen people, many times over, need a longer denominator.
SHARE = _fraction(24, 8)
TIME = parsed(_time)


def one_of(kind: type[Word], words: str) -> Shape[Word]:
    members = {word: kind(word) for word in words.split()}
    return parsed(members.__getitem__, {member: word for word, member in members.items()}.__getitem__)


def maybe(shape: Shape[T]) -> Shape[T | None]:
    write, read = shape.write, shape.read
    return Shape(
        lambda value: None if value is None else write(value), lambda data: None if data is None else read(data)
    )


def many(shape: Shape[T], least: int = 0) -> Shape[tuple[T, ...]]:
    def read(data: object) -> tuple[T, ...]:
        if type(data) is not list or len(data) < least:
            raise wrong(data)
        return tuple([shape.read_at(each, index) for index, each in enumerate(data)])

    return Shape(lambda values: list(map(shape.write, values)), read)


def pair(first: Shape[T], second: Shape[U]) -> Shape[tuple[T, U]]:
    def read(data: object) -> tuple[T, U]:
        if type(data) is not list or len(data) != 2:
            raise wrong(data)
        return first.read_at(data[0], 0), second.read_at(data[1], 1)

    return Shape(lambda values: [first.write(values[0]), second.write(values[1])], read)


def by_name(shape: Shape[T]) -> Shape[dict[str, T]]:
    """An object whose keys are data."""

    def read(data: object) -> dict[str, T]:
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


def keyed(make: Callable[..., T], /, **keys: Shape[Any]) -> Shape[T]:
    """An object with exactly these keys."""
    parts = [(key, shape.attribute or key, shape.write, shape.read) for key, shape in keys.items()]

    def read(data: Any) -> T:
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
        self.shape: Shape[Any] = Shape(self._write, self._read)
        self.by_word: dict[str, Shape[Any]] = {}
        self._words: dict[object, str] = {}

    def add(self, word: str, make: Callable[..., object], /, **keys: Shape[Any]) -> None:
        self.by_word[word], self._words[make] = keyed(make, **keys), word

    def only(self, *words: str) -> Shape[Any]:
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
