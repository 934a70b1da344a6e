"""The Connect page: the network switch, the address in the code, the devices and the shortcut."""

import configparser
import mimetypes
import shlex
import sys
from pathlib import Path
from unittest.mock import Mock

import ifaddr
import pytest

from companion.store.devices import pairings
from companion.web.app import create_app
from companion.web.host import addresses, shortcut
from tests.support.visitor import HOME_ADDRESS, Visitor


def pair(app, db, browser="iPad"):
    device = Visitor(app, "192.168.1.31")
    device.get(f"/pair/{pairings.invitation(db).token}", headers={"User-Agent": browser})
    return device


def switch(host):
    return host.send(host.read("/connect").form("/network"))


def is_on_after_a_restart(folder):
    return create_app(folder).extensions["companion"].lan


def test_the_network_is_off_until_switched_on_and_each_choice_is_remembered(app, db, folder):
    app = create_app(folder)
    host = Visitor(app)
    assert pair(app, db).get("/evenings").status == 503
    assert f"http://{HOME_ADDRESS}:8021" in switch(host).text
    tablet = pair(app, db)
    assert (tablet.get("/evenings").status, is_on_after_a_restart(folder)) == (200, True)
    switch(host)
    assert (tablet.get("/evenings").status, is_on_after_a_restart(folder)) == (503, False)


def test_a_socket_that_cannot_move_leaves_the_switch_off(folder):
    app = create_app(folder)
    app.extensions["companion"].network.listen = Mock(side_effect=PermissionError(13, ""))
    page = switch(Visitor(app))
    assert (page.status, "Permission denied" in page.text, is_on_after_a_restart(folder)) == (400, True, False)
    assert page.form("/network").fields["network"] == "on"


@pytest.mark.parametrize("action", ["network", "address", "rename", "shortcut"])
def test_a_paired_tablet_cannot_use_the_computers_buttons(tablet, db, action):
    form = {"csrf_token": tablet.token(), "network": "off"}
    tablet.get(f"/pair/{pairings.invitation(db).token}")
    assert tablet.request("POST", f"/connect/{action}", data=form).status_code == 403
    assert (tablet.get("/evenings").status, tablet.get("/backups").status) == (200, 403)


@pytest.mark.parametrize(
    ("name", "address", "prefix"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.112.1", 20),
        ("bridge100", "192.168.64.1", 24),
        ("virbr0", "192.168.122.1", 24),
        ("utun3", "10.8.0.2", 24),
        ("office", "10.2.0.2", 32),
    ],
)
def test_the_home_network_comes_before_a_virtual_one(monkeypatch, name, address, prefix):
    found = [(name, address, prefix), ("lo", "127.0.0.1", 8), ("eth0", "169.254.3.3", 16), ("en0", "172.20.0.5", 24)]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, name)]) for name, ip, prefix in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.home_addresses() == ["172.20.0.5", address]


def test_another_address_can_be_chosen_and_lan_is_still_not_remembered(host, folder, monkeypatch):
    monkeypatch.setattr(addresses, "home_addresses", lambda: [HOME_ADDRESS, "10.0.0.7"])
    form = host.read("/connect").form("/address")
    assert "http://10.0.0.7:8021" in host.send(form).text
    assert host.send(form, {"address": "10.9.9.9"}).status == 400
    assert not is_on_after_a_restart(folder)


def test_devices_get_names_of_their_own_and_can_be_renamed(app, host, db):
    for browser in ("iPad", "iPad", "Android 9"):
        pair(app, db, browser)
    form = host.read("/connect").form("/rename")
    for refused in ("ipad 2", "\u3164", "\ufe0f", "x" * 31):
        assert host.send(form, {"name": refused}).status == 400
    host.send(form, {"name": " <Kitchen>\u202e  tablet "})
    assert [device.name for device in pairings.paired(db)] == ["<Kitchen> tablet", "iPad 2", "Android tablet"]
    assert "<Kitchen> tablet" in host.read("/connect").text


def test_when_a_device_was_last_seen_is_shown_and_outlasts_a_restart(app, host, db, folder):
    tablet = pair(app, db)
    db.execute("UPDATE devices SET paired = '2001-01-01T20:00:00+00:00'")
    assert "years ago" in Visitor(create_app(folder)).read("/connect").text
    tablet.get("/evenings")
    assert "just now" in host.read("/connect").text
    app.extensions["companion"].housekeeper.stop(back_up=True)
    assert "just now" in Visitor(create_app(folder)).read("/connect").text


def test_scripts_are_served_as_scripts_whatever_the_registry_says(folder):
    mimetypes.add_type("text/plain", ".js")
    with Visitor(create_app(folder)).request("GET", "/static/host/connect.js") as response:
        assert response.mimetype == "text/javascript"


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(shortcut, "user_desktop_path", lambda: tmp_path / "Desktop")
    (tmp_path / "Desktop").mkdir()
    return tmp_path / "Desktop"


def test_the_shortcut_is_made_on_request_and_a_missing_desktop_is_said(host, desktop, folder):
    form = host.read("/connect").form("/shortcut")
    assert "is on the desktop" in host.send(form).text
    assert str(folder) in shortcut.path().read_text()
    assert "--port" not in shortcut.path().read_text()
    desktop.rename(desktop.with_name("gone"))
    assert f"could not be written to {desktop}" in host.send(form).text


def test_each_systems_shortcut_quotes_an_awkward_folder(desktop):
    folder = Path("/Zoë's 100% $cards")
    for platform in ("linux", "darwin", "win32"):
        shortcut.make(folder, 8021, [], Path("icon.png"), platform)
    linux, mac, windows = (shortcut.path(platform).read_text("utf-8") for platform in ("linux", "darwin", "win32"))
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(linux)
    assert r'''"--data" "/Zoë's 100%% \\$cards"''' in entry["Desktop Entry"]["Exec"]
    command = [sys.executable, "-P", "-m", "companion", "--data", str(folder), "--port", "8021"]
    assert shlex.split(mac.splitlines()[1]) == ["exec", *command]
    assert '''"--data" "/Zoë's 100%% $cards"''' in windows
