"""The house rules as the fields of a form: what each shows, what is wrong with it, and whether it applies."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from babel.numbers import is_currency
from flask import request

from companion.evening.names import tidy
from companion.evening.play import seating
from companion.game.amounts import read_whole
from companion.game.presets import parse_rules, spell_rules
from companion.game.refusal import Refused
from companion.game.rule_types import Section, Takes, spelled
from companion.game.rules import HOUSE_RULES, Rules
from companion.words import language, refusals
from companion.words.money import currency
from companion.words.problem import Problem
from companion.words.setup import rules as rules_words
from companion.words.typed import read_amount

MONEY_KEYS = ("buy_in", "currency")


class Field(NamedTuple):
    key: str
    label: str
    text: str
    options: list[tuple[str, str]]  # none where the value is typed
    hint: str
    error: str
    shown: bool
    is_switch: bool = False


def suggested_currency() -> str:
    return currency.suggested_currency(request.headers.get("Accept-Language", ""))


def rule_texts(given: Mapping[str, str]) -> dict[str, str]:
    return {spelled(key): text.strip() for key, text in given.items() if spelled(key) in HOUSE_RULES}


class RulesForm:
    """`typed` laid over `base`. While there are `errors`, `rules` holds as much as could be read."""

    def __init__(self, base: Rules, typed: Mapping[str, str], fixed: Collection[str] = ()) -> None:
        self.fixed = fixed
        self.errors: dict[str, str] = {}
        self.texts = spell_rules(base) | {"currency": base.currency if base.for_money else suggested_currency()}
        # The currency comes first, since it says how an amount is read.
        read = {key: self._read(key, typed[key]) for key in sorted(typed, key=lambda key: key != "currency")}
        self.rules = self._combined(base, {key: text for key, text in read.items() if key not in self.errors})
        # A slip in a field that has since ceased to apply holds nobody up.
        self.errors = {key: error for key, error in self.errors.items() if self._matters(key)}

    def _read(self, key: str, text: str) -> str:
        rule = HOUSE_RULES[key]
        if rule.takes in (Takes.WHOLE_NUMBER, Takes.MONEY):
            self.texts[key] = text
        try:
            if rule.takes is Takes.MONEY:
                return f"{read_amount(text, self.texts['currency']):f}"
            number = read_whole(text)
            value = rule.parse(key, tidy(text) if number is None else number)
        except Refused:
            self.errors[key] = rules_words.not_allowed(key, text)
            return text
        except Problem as problem:
            self.errors[key] = problem.message
            return text
        if rule.takes is Takes.CURRENCY and not is_currency(str(value)):
            self.errors[key] = rules_words.not_allowed(key, text)
        else:
            self.texts[key] = str(value) if rule.takes is Takes.CURRENCY else spelled(value)
        return str(value)

    def _combined(self, base: Rules, changes: dict[str, str]) -> Rules:
        try:
            rules = parse_rules(changes, base)
        except Refused as refusal:
            self.refuse(refusal)
            unread = ("min_stake", "max_stake", "buy_in")
            rules = parse_rules({key: text for key, text in changes.items() if key not in unread}, base)
        rules = parse_rules({"currency": self.texts["currency"] if rules.for_money else base.currency}, rules)
        try:
            seating.check_rules(rules)
        except Refused as refusal:
            self.refuse(refusal)
        return rules

    def _matters(self, key: str) -> bool:
        return self.rules.applies(key)

    def refuse(self, refusal: Refused) -> None:
        self.errors.setdefault(refusal.field or "buy_in", refusals.say(refusal))

    @property
    def asks_for_money(self) -> bool:
        return self.rules.for_money or any(key in self.errors for key in MONEY_KEYS)

    @property
    def idle(self) -> list[str]:
        """The rules that cannot apply as the others now stand."""
        return [key for key in HOUSE_RULES if key not in MONEY_KEYS and not self._matters(key)]

    @property
    def has_folded_errors(self) -> bool:
        return any(key not in MONEY_KEYS for key in self.errors)

    def field(self, key: str) -> Field:
        with language.terms(self.rules.words):
            return self._field(key)

    def _field(self, key: str) -> Field:
        rule = HOUSE_RULES[key]
        options = [(spelled(value), rules_words.option_label(key, value)) for value in rule.options]
        if rule.takes is Takes.CURRENCY:
            options = currency.currencies()
            # An evening may be in a currency that has since gone out of use.
            options += [] if self.texts[key] in dict(options) else [(self.texts[key], self.texts[key])]
        shown = key in MONEY_KEYS or key in self.errors or self._matters(key)
        return Field(
            key,
            rules_words.label(key),
            self.texts[key],
            options,
            rules_words.hint(key),
            self.errors.get(key, ""),
            shown,
            isinstance(getattr(self.rules, key), bool),
        )

    def sections(self) -> Iterator[tuple[Section, str, list[Field]]]:
        """Each section with its heading and its fields."""
        for section in Section:
            keys = [key for key, rule in HOUSE_RULES.items() if rule.section is section]
            with language.terms(self.rules.words):
                heading = rules_words.section(section)
            yield section, heading, [self.field(key) for key in keys if key not in (*MONEY_KEYS, *self.fixed)]

    def wording(self) -> dict[str, str]:
        """The headings, labels and options in the game's own terms, by the `data-words` of their elements."""
        texts = {}
        for section, heading, fields in self.sections():
            texts[f"section {section}"] = heading
            for field in fields:
                texts |= {field.key: field.label} | {f"{field.key} {value}": label for value, label in field.options}
        return texts
