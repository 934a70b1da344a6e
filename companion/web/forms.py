"""The set-up and rules forms, whose fields come from the house rules themselves."""

import re
from collections.abc import Iterator

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field, RadioField, SelectChoice, SelectField, StringField

from companion.evening import actions as do
from companion.evening.names import checked_name, tidy
from companion.evening.seating import MOST_AT_THE_TABLE, check_rules
from companion.game.house_rule import HouseRule, Section, spelled
from companion.game.presets import parse_rules
from companion.game.refusal import Refused
from companion.game.rules import HOUSE_RULES, Rules
from companion.store import forms
from companion.store.log import Log, State
from companion.words import refusals
from companion.words import rules as words
from companion.words.people import quoted
from companion.words.problem import Problem

_NAME_FIELDS_SHOWN = 6
_GROUPED_DIGITS = re.compile(r"\d{1,3}([, ]\d{3})+")


def ungrouped(text: str | None) -> str:
    """1,000 as 1000."""
    text = tidy(text or "")
    return re.sub("[, ]", "", text) if _GROUPED_DIGITS.fullmatch(text) else text


def whole_number(text: str | None, what: str) -> int:
    digits = ungrouped(text)
    if not (digits.isdecimal() and len(digits) < 12):
        raise Problem(f"{what} must be a whole number, not {quoted(digits)}.")
    return int(digits)


def submit(log: Log, action: do.Action) -> State:
    """Applies a form's action once, even if the form is sent twice."""
    return forms.submit(log, action, request.form["tap"][:64])


class RulesForm(FlaskForm):  # type: ignore[misc]
    def sections(self, for_chips: bool = True) -> Iterator[tuple[Section, list[tuple[Field, HouseRule]]]]:
        shown = [(self[key], rule) for key, rule in HOUSE_RULES.items() if key in self]
        for section in Section:
            fields = [(f, rule) for f, rule in shown if rule.section is section and (for_chips or not rule.chips_only)]
            if fields:
                yield section, fields

    def read_rules(self, base: Rules) -> Rules | None:
        """None if any field is wrong, with each mistake beside its field. A field that was not sent keeps `base`."""
        given = {key: self[key].data for key in HOUSE_RULES if key in self and key in request.form}
        for key, text in given.items():
            try:
                HOUSE_RULES[key].parse(key, text)
            except Refused:
                self[key].errors = [f"Give {words.allowed(key)}."]
        if self.rules_have_errors:
            return None
        try:
            rules = parse_rules(given, base)
            check_rules(rules)
        except Refused as refusal:
            self[refusal.field].errors = [refusals.say(refusal)]
            return None
        return rules

    @property
    def rules_have_errors(self) -> bool:
        return any(self[key].errors for key in HOUSE_RULES if key in self)


class SetupForm(RulesForm):
    preset = RadioField(
        choices=[SelectChoice(key, preset.label) for key, preset in words.PRESETS.items()], default="family"
    )

    def name_fields(self) -> list[Field]:
        """Up to the last that is filled in, and never fewer than most tables need."""
        return self._all_name_fields()[: max(_NAME_FIELDS_SHOWN, self._last_filled())]

    def read_opening(self) -> do.Open | None:
        names: list[str] = []
        fields = self._all_name_fields()[: max(2, self._last_filled())]
        for field in fields:
            try:
                names.append(checked_name(field.data or "", names))
            except Refused as refusal:
                field.errors = [refusals.say(refusal)]
        rules = self.read_rules(parse_rules({"preset": self.preset.data}))
        return do.Open(tuple(names), rules) if rules and len(names) == len(fields) else None

    def _all_name_fields(self) -> list[Field]:
        return [self[f"player_{seat}"] for seat in range(1, MOST_AT_THE_TABLE + 1)]

    def _last_filled(self) -> int:
        return max((seat for seat, f in enumerate(self._all_name_fields(), start=1) if tidy(f.data or "")), default=0)


def _add_fields() -> None:
    for key, rule in HOUSE_RULES.items():
        choices = [SelectChoice(spelled(value), words.option_label(key, value)) for value in rule.options]
        if choices:
            setattr(RulesForm, key, SelectField(words.label(key), choices=choices))
        else:
            setattr(
                RulesForm, key, StringField(words.label(key), filters=[ungrouped], render_kw={"inputmode": "numeric"})
            )
    for seat in range(1, MOST_AT_THE_TABLE + 1):
        setattr(SetupForm, f"player_{seat}", StringField(f"Player {seat}"))


_add_fields()
