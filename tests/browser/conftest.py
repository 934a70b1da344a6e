import pytest
from playwright.sync_api import expect

from tests.support.browser.tablet import Tablet

expect.set_options(timeout=30_000)  # on a busy machine, the default five seconds are not enough


@pytest.fixture
def new_tablet(browser, server):
    """Opens tablets on plain http under a name that is not localhost, and fails on any script error."""
    opened = []

    def open_one(**options):
        opened.append(Tablet(browser, server.tablet_url, **options))
        return opened[-1]

    yield open_one
    for each in opened:
        each.context.close()
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
