import re

import pytest
from babel.messages import Message

from tests.support import catalogues

LANGUAGES = catalogues.codes()


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


def placeholders(text):
    """With any lone per cent sign, which would stop the sentence being made."""
    return set(re.findall(r"%(?:\(\w+\)s)?", text.replace("%%", "")))


def faults(message):
    if not message.pluralizable:
        return not message.string or message.fuzzy or placeholders(message.string) != placeholders(message.id)
    one, many = map(placeholders, message.id)
    # The form for one may spell its number out.
    least = (one & many) - {"%(count)s", "%(num)s"}
    return message.fuzzy or not all(text and least <= placeholders(text) <= one | many for text in message.string)


def test_the_promised_languages_are_there():
    assert {"de", "es", "fr"} <= set(LANGUAGES)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_catalogue_has_just_the_messages_of_the_source(code, template):
    """If not, run `python -m tests.support.catalogues`."""
    assert {(each.context, each.id) for each in catalogues.read(code)} == {(each.context, each.id) for each in template}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_message_is_translated_with_its_placeholders(code):
    assert [message.id for message in catalogues.read(code) if message.id and faults(message)] == []


@pytest.mark.parametrize(
    "message",
    [
        Message("Pay %(name)s", ""),
        Message("Pay %(name)s", "Zahle %(nom)s"),
        Message("Pay %(name)s", "Zahle %(name)s 5 %"),
        Message("Pay %(name)s", "Zahle %(name)s", flags=["fuzzy"]),
        Message(("%(name)s wins 1", "%(name)s wins %(count)s"), ("%(name)s gewinnt 1", "gewinnt %(count)s")),
    ],
)
def test_the_check_sees_each_kind_of_fault(message):
    assert faults(message)
