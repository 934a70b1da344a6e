"""A made-up language, about 40% longer than English, in which no word has a plain vowel."""

import re

from babel.messages import Catalog

from tests.support import catalogues

# Bulgarian's code, so that Babel's own dates and names come in letters that cannot be taken for English.
CODE = "bg"
_LONG_VOWELS = str.maketrans(
    {"a": "ää", "e": "éé", "i": "ïï", "o": "öö", "u": "üü", "A": "Ää", "E": "Éé", "I": "Ïï", "O": "Öö", "U": "Üü"}
)


def translated(text):
    if len(text) < 3:
        return text
    parts = re.split(r"(%\(\w+\)s|<[^>]+>)", text)
    return "".join(part if index % 2 else part.translate(_LONG_VOWELS) for index, part in enumerate(parts))


def install(folder):
    catalogue = Catalog(CODE)
    for message in list(catalogues.extract())[1:]:
        text = tuple(map(translated, message.id)) if message.pluralizable else translated(message.id)
        catalogue.add(message.id, text, context=message.context)
    catalogues.compile_to(catalogues.path_of(CODE, folder), catalogue)


def english_in(text):
    plain = re.sub(r"Blackjack Companion|English|\S*[/.:]\w\S*", "", text)
    return sorted(set(re.findall(r"\b[A-Za-z]*[aeiou][a-z]*\b", plain)))
