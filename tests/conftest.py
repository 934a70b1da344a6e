import os
import shutil

import pytest
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import sync_playwright

from companion.game.presets import parse_rules
from companion.web import languages
from companion.web.app import create_app
from companion.web.edition import COMPUTER
from companion.web.host import addresses
from tests.support import catalogues, made_up_language
from tests.support.driver import Scorekeeper, opened
from tests.support.harness import launch_chromium, running_server
from tests.support.mounting import under_a_path
from tests.support.visitor import HOME_ADDRESS, Visitor
from tests.support.webkit import printing
from tests.support.webkit.ipad import PROGRAMS, IPad, launch_webkit, virtual_screen


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        catalogues.compile_all()


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "screen"} & set(item.fixturenames):
            item.add_marker("browser")


def lack(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            lack(f"`{program}` on PATH")


@pytest.fixture(scope="session")
def browser():
    require("chromium")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def screen():
    require(*PROGRAMS)
    with virtual_screen() as environment:
        yield environment


@pytest.fixture
def webkit(screen):
    """Selenium's driver for a WebKit with no cookies, storage or history."""
    with launch_webkit(screen) as driver:
        yield driver


@pytest.fixture
def ipad(server, webkit):
    return IPad(webkit, server.url)


@pytest.fixture(scope="session")
def webkit_pages(screen, tmp_path_factory):
    """Counts the pages that WebKit prints: `webkit_pages(server.url + "/rules", "Letter")`, or "A4"."""
    require(printing.SYSTEM_PYTHON)
    if not printing.can_print():
        lack("Debian's python3-gi and gir1.2-webkit2-4.1")
    return lambda address, paper: printing.printed_pages(
        screen, address, paper, tmp_path_factory.mktemp("printed") / "page.pdf"
    )


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def db(folder):
    with opened(folder) as db:
        yield db


@pytest.fixture
def start(db):
    def start(names="North East South", entry="cards", **rules):
        return Scorekeeper.start(db, names.split(), parse_rules(rules), entry)

    return start


@pytest.fixture(scope="session")
def edition(tmp_path_factory):
    """The computer's, but every test's app shares the compiled templates, which were most of a short test's time."""
    return COMPUTER._replace(compiled_templates=FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates"))))


@pytest.fixture
def app(folder, edition, monkeypatch):
    """As with --lan, though nothing listens."""
    monkeypatch.setattr(addresses, "home_addresses", lambda: [HOME_ADDRESS])
    app = create_app(folder, lan=True, edition=edition)
    app.wsgi_app = under_a_path(app.wsgi_app)
    return app


@pytest.fixture
def host(app):
    return Visitor(app)


@pytest.fixture
def tablet(app):
    return Visitor(app, "192.168.1.31")


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    catalogues = tmp_path_factory.mktemp("translations")
    made_up_language.install(catalogues)
    return catalogues


@pytest.fixture
def made_up_app(folder, made_up_catalogues, monkeypatch):
    monkeypatch.setattr(languages, "CATALOGUES", made_up_catalogues)
    return create_app(folder)
