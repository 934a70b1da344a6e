"""The language that sentences are made in, and the game whose terms they use. English unless someone says otherwise."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple


class _Language(NamedTuple):
    code: str
    catalogue: NullTranslations


_ENGLISH = _Language("en", NullTranslations())
_language = ContextVar("language", default=_ENGLISH)
_terms = ContextVar("terms", default="blackjack")


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is defined; `_` translates it where it is used."""
    return message


# Translators: Pontoon's word for each of blackjack's, as `old=new` pairs. They are swapped in every sentence, as whole
# words, so give each form that your sentences use and keep the gender. A capital first letter follows by itself.
_PONTOON_TERMS = N_(
    "card or stand=twist or stick; take a card=twist; dealer=banker; dealers=bankers; blackjack=pontoon; "
    "blackjacks=pontoons; stand=stick; stands=sticks; stood=stuck; hit=twist; hits=twists"
)


def use(code: str = _ENGLISH.code, catalogue: NullTranslations = _ENGLISH.catalogue) -> None:
    """Switches to a language, and back to blackjack's terms."""
    _language.set(_Language(code, catalogue))
    _terms.set("blackjack")


def use_terms(words: str) -> None:
    """Switches to a game's terms, by the value of the house rule `words`."""
    _terms.set(words)


@contextmanager
def terms(words: str) -> Iterator[None]:
    token = _terms.set(words)
    try:
        yield
    finally:
        _terms.reset(token)


@contextmanager
def plain_english() -> Iterator[None]:
    """Uses English and blackjack's terms within the block, for text that programs read."""
    token = _language.set(_ENGLISH)
    try:
        with terms("blackjack"):
            yield
    finally:
        _language.reset(token)


def code() -> str:
    return _language.get().code


def in_use() -> tuple[_Language, str]:
    """All that decides how a message is translated now: the language, and the game's terms."""
    return _language.get(), _terms.get()


def translate(message: str) -> str:
    return _in_terms(_language.get().catalogue.gettext(message))


def translate_plural(one: str, many: str, count: int) -> str:
    return _in_terms(_language.get().catalogue.ngettext(one, many, count))


def translate_in_context(context: str, message: str) -> str:
    return _in_terms(_language.get().catalogue.pgettext(context, message))


def _(message: str, /, **values: object) -> str:
    """Translates a whole sentence, and fills in each `%(name)s`. A per cent sign is written `%%`."""
    return translate(message) % values


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return translate_plural(one, many, count) % values


def pgettext(context: str, message: str, /, **values: object) -> str:
    return translate_in_context(context, message) % values


def _in_terms(message: str) -> str:
    if _terms.get() != "pontoon":
        return message
    pattern, swaps = _swaps(_language.get().catalogue.gettext(_PONTOON_TERMS))
    return pattern.sub(lambda found: swaps[found[0]], message)


@cache
def _swaps(pairs: str) -> tuple[re.Pattern[str], dict[str, str]]:
    swaps = {old.strip(): new.strip() for old, new in (pair.split("=") for pair in pairs.split(";"))}
    swaps = {capital(old): capital(new) for old, new in swaps.items()} | swaps
    words = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    # A placeholder's name is no word of the sentence.
    return re.compile(rf"(?<!%\()\b(?:{words})\b"), swaps


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
