import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.harness import launch_chromium, running_server


@pytest.fixture(scope="session")
def browser():
    if not shutil.which("chromium"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Browser tests need `chromium` on PATH.")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "data") as server:
        yield server
