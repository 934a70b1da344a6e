from contextlib import closing

import pytest

from companion.store import database
from companion.store.devices import pairings
from companion.web.app import create_app
from tests.support.harness import serving
from tests.support.webkit.ipad import IPad


@pytest.fixture
def stranger(webkit, tmp_path):
    """An iPad on loopback that the app takes for another device."""
    app = create_app(tmp_path, lan=True)
    with serving(lambda environ, respond: app(environ | {"REMOTE_ADDR": "192.168.1.31"}, respond)) as origin:
        yield IPad(webkit, origin)


@pytest.fixture
def db(stranger, tmp_path):
    with closing(database.connect(tmp_path)) as db:
        yield db


def test_a_typed_code_pairs_after_a_slip(stranger, db):
    code = pairings.invitation(db).code
    stranger.open()
    stranger.fill("Code", f"{(int(code) + 1) % 10**6:06}")
    stranger.follow("Pair")
    assert stranger.text("[role=alert]")
    assert not pairings.paired(db)

    stranger.fill("Code", f"{code[:3]} {code[3:]}")
    stranger.follow("Pair")
    stranger.set_up(["North", "East"]).type(". 9 k q s t")
    assert stranger.state(round=2)["chips"]["East"] == 52


def test_a_scan_pairs_until_it_is_revoked(stranger, db):
    stranger.open(f"/pair/{pairings.invitation(db).token}")
    stranger.open()
    assert stranger.find("Start")

    [device] = pairings.paired(db)
    pairings.revoke(db, device.id)
    stranger.open()
    assert stranger.find("Pair")
