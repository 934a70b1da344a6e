import os
from pathlib import Path

import pytest

from tests.conftest import lack
from tests.support.browser.device import Device, build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder to serve. `.ci/run` builds it once for all of pytest's processes."""
    if built := os.environ.get("COMPANION_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    if (build := build_site(folder)).returncode:
        lack(f"the site, which `.ci/site` could not build: {build.stderr[-500:]}")
    return folder


@pytest.fixture
def new_device(browser, tmp_path):
    """Starts Chromium, each time with the storage that the last one left, and fails on any script error."""
    started = []

    def start(url, **options):
        started.append(Device(browser.browser_type, tmp_path / "profile", url, **options))
        return started[-1]

    yield start
    for device in started:
        device.close()
    assert [fault for device in started for fault in device.faults] == []
