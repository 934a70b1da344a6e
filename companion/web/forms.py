"""What every form shares: numbers as people type them, and an action that counts once."""

import re

from babel.numbers import get_group_symbol
from flask import request

from companion.evening import actions as do
from companion.evening.names import tidy
from companion.store import forms
from companion.store.log import Log, State
from companion.words import language
from companion.words.language import _
from companion.words.people import quoted
from companion.words.problem import Problem


def ungrouped(text: str | None) -> str:
    """1,000 as 1000, and 1.000 too in a language that writes it so."""
    text, mark = tidy(text or ""), f"[, {re.escape(get_group_symbol(language.code()))}]"
    return re.sub(mark, "", text) if re.fullmatch(rf"\d{{1,3}}({mark}\d{{3}})+", text) else text


def whole_number(text: str | None, what: str) -> int:
    digits = ungrouped(text)
    if not (digits.isdecimal() and len(digits) < 12):
        # Translators: `what` is the label of a field, such as "Chips".
        raise Problem(_("%(what)s must be a whole number, not %(given)s.", what=what, given=quoted(digits)))
    return int(digits)


def submit(log: Log, action: do.Action) -> State:
    """Applies a form's action once, even if the form is sent twice."""
    return forms.submit(log, action, request.form["tap"][:64])
