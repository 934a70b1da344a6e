"""What one house rule may be set to, and when it matters. Its words are in `words.rules`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, TypeVar, cast

from companion.game.amounts import LARGEST_NUMBER
from companion.game.numbers import read_number
from companion.game.refusal import Fault, Refused

if TYPE_CHECKING:
    from companion.game.rules import Rules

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
    when: Callable[["Rules"], bool] = lambda rules: True

    def applies(self, rules: "Rules") -> bool:
        """With no splitting, say, it does not matter what a pair is."""
        return (rules.for_chips or not self.chips_only) and self.when(rules)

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
    """A field of `Rules`. The first option is the default."""
    return typed(section, Takes.OPTION, options[0], options=cast(tuple[RuleValue, ...], options), **traits)


def switch(section: Section, default: bool, **traits: Any) -> bool:
    return choice(section, default, not default, **traits)


def number(section: Section, default: int, **traits: Any) -> int:
    return typed(section, Takes.WHOLE_NUMBER, default, **traits)


def typed(section: Section, takes: Takes, default: _Value, **traits: Any) -> _Value:
    return field(default=default, metadata={"rule": HouseRule(section, takes, **traits)})
