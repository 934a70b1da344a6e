import pytest

from companion.game.presets import parse_rules
from tests.support.pure_driver import Driver


@pytest.fixture
def start():
    return lambda names="North East South", entry="cards", **rules: Driver(names.split(), parse_rules(rules), entry)


@pytest.fixture
def folder():
    pytest.fail("A test that needs a data folder belongs in tests/store or tests/web.")
