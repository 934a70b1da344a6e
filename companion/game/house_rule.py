"""How one house rule describes itself to the form, the printed sheet and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar, cast

from companion.game.amounts import LARGEST_NUMBER
from companion.game.refusal import Reason, Refused, quoted

RuleValue = bool | int | str
_Value = TypeVar("_Value")


class Section(StrEnum):
    CARDS = "The cards"
    PLAYERS = "The players’ choices"
    DEALER = "The dealer’s duties"
    WINNING = "Who wins a hand"
    CHIPS = "Chips and stakes"
    EVENING = "The evening"


class Option(NamedTuple):
    label: str
    sentence: str


def spelled(value: object) -> str:
    """A rule's value as it stands in a flag, an address or a form."""
    return str(value).strip().lower()


@dataclass(frozen=True)
class HouseRule:
    """A choice among `options`, or else a whole number that fills the {} in `template`."""

    section: Section
    label: str
    options: Mapping[RuleValue, Option] = field(default_factory=dict)
    template: str = ""
    zero: Option | None = None
    affects_odds: bool = False
    chips_only: bool = False

    @property
    def lowest(self) -> int:
        return 0 if self.zero else 1

    @property
    def allowed(self) -> str:
        if self.options:
            return "one of " + ", ".join(map(spelled, self.options))
        return f"a whole number from {self.lowest} to {LARGEST_NUMBER:,}"

    def accepts(self, value: RuleValue) -> bool:
        if self.options:
            return value in self.options
        return isinstance(value, int) and self.lowest <= value <= LARGEST_NUMBER

    def parse(self, key: str, given: object) -> RuleValue:
        text = spelled(given)
        for value in self.options:
            if spelled(value) == text:
                return value
        if not self.options and text.isdecimal() and len(text) < 10 and self.accepts(int(text)):
            return int(text)
        raise self.refusal(key, given)

    def refusal(self, key: str, given: object) -> Refused:
        return Refused(Reason.BAD_INPUT, f"{key} must be {self.allowed}, not {quoted(given)}.", key)

    def sentence(self, value: RuleValue) -> str:
        if self.options:
            return self.options[value].sentence
        return self.zero.sentence if self.zero and not value else self.template.format(f"{value:,}")


def choice(section: Section, label: str, options: Mapping[_Value, tuple[str, str]], **traits: Any) -> _Value:
    """A field of `Rules`. Each option has a label and a sentence for the sheet; the first is the default."""
    described = {cast(RuleValue, value): Option(*texts) for value, texts in options.items()}
    rule = HouseRule(section, label, described, **traits)
    return field(default=next(iter(options)), metadata={"rule": rule})


def switch(section: Section, label: str, default: bool, *, yes: str, no: str, **traits: Any) -> bool:
    options = {True: ("Yes", yes), False: ("No", no)}
    return choice(section, label, {default: options[default]} | options, **traits)


def number(section: Section, label: str, default: int, template: str, **traits: Any) -> int:
    return field(default=default, metadata={"rule": HouseRule(section, label, template=template, **traits)})
