import pytest

from companion.web import languages
from companion.web.app import create_app
from tests.evening.driver import db, folder, start  # noqa: F401
from tests.languages import made_up


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    catalogues = tmp_path_factory.mktemp("translations")
    made_up.install(catalogues)
    return catalogues


@pytest.fixture
def made_up_app(folder, made_up_catalogues, monkeypatch):  # noqa: F811
    monkeypatch.setattr(languages, "CATALOGUES", made_up_catalogues)
    return create_app(folder)
