import pytest

from companion.web import addresses
from companion.web.app import create_app
from tests.evening.driver import db, folder, start  # noqa: F401
from tests.web.visitor import HOME_ADDRESS, Visitor


@pytest.fixture
def app(folder, monkeypatch):  # noqa: F811
    """As with --lan, though nothing listens."""
    monkeypatch.setattr(addresses, "home_addresses", lambda: [HOME_ADDRESS])
    return create_app(folder, lan=True)


@pytest.fixture
def host(app):
    return Visitor(app)


@pytest.fixture
def tablet(app):
    return Visitor(app, "192.168.1.31")
