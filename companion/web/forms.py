"""What every form shares: numbers as people type them, and an action that counts once."""

from flask import request

from companion.evening import actions as do
from companion.evening.names import tidy
from companion.game.numbers import read_whole
from companion.store.log import forms
from companion.store.log.entries import Log, State
from companion.words.language import _
from companion.words.people import quoted
from companion.words.problem import Problem

_TOO_LARGE = 10**11


def whole_number(text: str | None, what: str) -> int:
    number = read_whole(text or "")
    if number is None or number >= _TOO_LARGE:
        # Translators: `what` is the label of a field, such as "Chips".
        raise Problem(_("%(what)s must be a whole number, not %(given)s.", what=what, given=quoted(tidy(text or ""))))
    return number


def submit(log: Log, action: do.Action) -> State:
    """Applies a form's action once, even if the form is sent twice."""
    return forms.submit(log, action, request.form["tap"][:64])
