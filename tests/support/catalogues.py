"""Brings the translations' catalogues up to date with the source, and compiles them.

python -m tests.support.catalogues [CODE...]     a code that has no catalogue yet gets an empty one
"""

import io
import re
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "companion" / "words" / "translations"
# Left as placeholders, or changing with every run.
_IDLE_HEADERS = re.compile(rb'^"(Project-Id|Report-Msgid|POT?-|Last-Translator|Language-Team|Generated-By).*\n', re.M)
_SOURCES = {"companion": ("**.py", "python"), "templates": ("**.html", "jinja2.ext:babel_extract")}


def path_of(code, folder=FOLDER):
    return folder / code / "LC_MESSAGES" / "messages.po"


def codes():
    return sorted(path.parents[1].name for path in FOLDER.glob("*/LC_MESSAGES/messages.po"))


def read(code):
    with path_of(code).open("rb") as file:
        return read_po(file)


def extract():
    """Every message in the source, untranslated."""
    template = Catalog()
    for folder, (pattern, method) in _SOURCES.items():
        options = {pattern: {"silent": "false", "newstyle_gettext": "true"}}
        found = extract_from_dir(ROOT / folder, [(pattern, method)], options, comment_tags=["Translators:"])
        for file, _line, message, comments, context in found:
            template.add(message, locations=[(f"{folder}/{file}", None)], auto_comments=comments, context=context)
    return template


def update(code, template):
    old = read(code) if path_of(code).exists() else Catalog(code, header_comment="# Say here who translated this.")
    new = Catalog(code, header_comment=old.header_comment, fuzzy=False)
    for message in list(template)[1:]:
        known = old.get(message.id, message.context)
        empty = ("",) * new.num_plurals if message.pluralizable else ""
        text = known.string if known and known.pluralizable == message.pluralizable else empty
        new.add(message.id, text, message.locations[:1], auto_comments=message.auto_comments, context=message.context)
    save(new, code)


def save(catalogue, code):
    path_of(code).parent.mkdir(parents=True, exist_ok=True)
    text = io.BytesIO()
    write_po(text, catalogue, width=120, include_lineno=False)
    path_of(code).write_bytes(_IDLE_HEADERS.sub(b"", text.getvalue()))


def compile_to(path, catalogue):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


def compile_all():
    for code in codes():
        compile_to(path_of(code), read(code))


if __name__ == "__main__":
    template = extract()
    for code in sys.argv[1:] or codes():
        update(code, template)
        missing = sum(not all(each.string if each.pluralizable else [each.string]) for each in read(code))
        print(f"{path_of(code).relative_to(ROOT)}: {missing} of {len(template)} messages to translate")
    compile_all()
