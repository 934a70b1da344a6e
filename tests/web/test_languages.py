from fractions import Fraction

import pytest
from babel.support import Translations

from companion.web.app import create_app
from companion.words import amounts, language
from tests.support import catalogues
from tests.support.visitor import Visitor


@pytest.fixture
def device(tmp_path):
    app = create_app(tmp_path)
    return lambda: Visitor(app)


def language_of(visitor, path="/", browser=""):
    page = visitor.get(path, headers={"Accept-Language": browser})
    assert page.status == 200
    return page.elements[0]["lang"]


@pytest.mark.parametrize(
    ("browser", "code"),
    [("", "en"), ("de-AT,de;q=0.9,en;q=0.8", "de"), ("pt-BR,es-419;q=0.8,en;q=0.5", "es"), ("ja,fr;q=0", "en")],
)
def test_the_browser_decides_at_first(device, browser, code):
    assert language_of(device(), browser=browser) == code


@pytest.mark.parametrize(
    "path", ["/?lang=fr", "/chart?lang=FR", "/rules?preset=simple&lang=fr", "/evenings?lang=fr-CA"]
)
def test_the_address_decides_from_then_on_for_that_device_alone(device, path):
    tablet = device()
    assert (language_of(tablet, path, "de"), language_of(tablet, "/", "de"), language_of(device())) == (
        "fr",
        "fr",
        "en",
    )


def test_an_unknown_language_changes_nothing(device):
    tablet = device()
    language_of(tablet, "/?lang=es")
    assert language_of(tablet, "/?lang=../../xx") == "es"


@pytest.mark.parametrize(("code", "expected"), [("en", "1½ chips"), ("fr", "1½ jeton"), ("es", "1½ fichas")])
def test_a_fraction_takes_the_languages_own_plural(code, expected):
    language.use(code, Translations.load(catalogues.FOLDER, [code]))
    try:
        assert amounts.chips(Fraction(3, 2)).replace("\xa0", " ") == expected
    finally:
        language.use()
