"""What one house rule may be set to, and when it matters. Its words are in `words.setup.rule_texts`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum, auto
from typing import Any, TypeVar, cast

from companion.game.amounts import LARGEST_NUMBER, read_number
from companion.game.refusal import Fault, Refused

RuleValue = bool | int | str | Decimal
_Value = TypeVar("_Value")


class Section(StrEnum):
    CARDS = auto()
    PLAYERS = auto()
    DEALER = auto()
    WINNING = auto()
    CHIPS = auto()
    EVENING = auto()


class Takes(StrEnum):
    OPTION = auto()
    WHOLE_NUMBER = auto()
    MONEY = auto()
    CURRENCY = auto()


def spelled(value: object) -> str:
    """A rule's value as it stands in a flag, an address or a form."""
    return str(value).strip().lower()


@dataclass(frozen=True)
class HouseRule:
    section: Section
    takes: Takes
    options: tuple[RuleValue, ...] = ()
    lowest: int = 0
    highest: int = LARGEST_NUMBER
    affects_odds: bool = False
    chips_only: bool = False
    when: Callable[..., bool] = lambda rules: True  # with no splitting, say, it does not matter what a pair is

    def accepts(self, value: RuleValue) -> bool:
        if self.takes is Takes.OPTION:
            return value in self.options
        if self.takes is Takes.CURRENCY:
            return bool(re.fullmatch("[A-Z]{3}", str(value)))
        return isinstance(value, int | Decimal) and self.lowest <= value <= self.highest

    def parse(self, key: str, given: object) -> RuleValue:
        value = self._read(spelled(given))
        if value is None or not self.accepts(value):
            raise Refused(Fault.RULE_VALUE, key, key=key, given=given)
        return value

    def _read(self, text: str) -> RuleValue | None:
        match self.takes:
            case Takes.OPTION:
                return next((value for value in self.options if spelled(value) == text), None)
            case Takes.WHOLE_NUMBER:
                return int(text) if text.isdecimal() and len(text) < 10 else None
            case Takes.MONEY:
                amount = read_number(text, decimals=".")
                return amount if amount is not None and re.fullmatch(r"\d+(\.\d{1,4})?", f"{amount:f}") else None
            case Takes.CURRENCY:
                return text.upper()


def choice(section: Section, *options: _Value, **traits: Any) -> _Value:
    """A rule that takes one of these options, the first being the default."""
    return typed(section, Takes.OPTION, options[0], options=cast(tuple[RuleValue, ...], options), **traits)


def switch(section: Section, default: bool, **traits: Any) -> bool:
    return choice(section, default, not default, **traits)


def number(section: Section, default: int, **traits: Any) -> int:
    return typed(section, Takes.WHOLE_NUMBER, default, **traits)


def typed(section: Section, takes: Takes, default: _Value, **traits: Any) -> _Value:
    """A field of `Rules`. Unless `traits` say otherwise, every rule of play is taken to affect the odds."""
    traits.setdefault("affects_odds", section not in (Section.CHIPS, Section.EVENING))
    traits.setdefault("chips_only", section is Section.CHIPS)
    return field(default=default, metadata={"rule": HouseRule(section, takes, **traits)})
