from unittest.mock import Mock

import pytest

from companion.commands import listening, serve
from companion.web.host import addresses


@pytest.fixture
def listen(monkeypatch):
    """Stands in for the socket and the server."""
    monkeypatch.setattr(listening, "listen", listen := Mock())
    monkeypatch.setattr(listening, "Server", Mock(**{"return_value.port": 8021}))
    monkeypatch.setattr(serve, "sys", Mock())
    monkeypatch.setattr(serve, "_stop_on_signals", Mock())
    monkeypatch.setattr("companion.store.housekeeping.Housekeeper.start", Mock())
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["192.168.1.20", "10.8.0.2"])
    return listen
