import shutil
import time

import pytest

from companion.store.devices import home_network, pairings
from companion.store.evenings import catalogue
from companion.web.app import create_app
from companion.web.host.network import GUESSES_A_MINUTE, Guesses
from tests.support.driver import opened
from tests.support.routes import contents, routes
from tests.support.visitor import HOME_ADDRESS, Visitor


def scan(device, db):
    return device.get(f"/pair/{pairings.invitation(db).token}")


def type_code(device, code):
    return device.send(device.read("/").forms[0], {"code": code})


def test_one_scan_leads_to_the_open_table_and_lets_the_tablet_keep_score(tablet, start, db):
    game = start()
    table = scan(tablet, db).path
    tablet.press(table, "enter 8 t t s t 7 s t")
    assert game.totals == {"North": 50, "East": 52, "South": 48}


def test_the_code_on_the_hosts_page_can_be_typed_as_it_is_shown(host, tablet, db):
    code = pairings.invitation(db).code
    shown = f"{code[:3]} {code[3:]}"
    assert shown in host.read("/connect").text
    assert f"http://{HOME_ADDRESS}:8021" in host.read("/connect").text
    assert type_code(tablet, "wröng").status == 403
    type_code(tablet, shown)
    assert tablet.get("/evenings").status == 200


def test_guesses_are_limited_over_all_devices_but_a_scan_still_works(app, tablet, db):
    for number in range(GUESSES_A_MINUTE):
        assert type_code(Visitor(app, f"192.168.1.{100 + number}"), "1").status == 403
    assert type_code(tablet, pairings.invitation(db).code).status == 429
    assert scan(tablet, db).status == 200


def test_guessing_is_allowed_again_after_a_minute():
    guesses = Guesses()
    assert [guesses.admit(now) for now in (0, 1, 2, 3, 4, 59, 60, 60.5)] == [True] * 5 + [False, True, False]


def test_a_pairing_and_an_open_form_survive_a_restart(tablet, start, db, folder):
    game = start()
    scan(tablet, db)
    form = tablet.read(f"/evening/{game.id}/result").form("/end")
    assert tablet.client.get_cookie(tablet.client.application.config["SESSION_COOKIE_NAME"], HOME_ADDRESS).expires
    tablet.client.application = create_app(folder, lan=True)
    tablet.send(form)
    assert game.table.ended


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock."""

    def wait(days=0, minutes=0):
        then = time.time() + (days * 24 * 60 + minutes) * 60
        monkeypatch.setattr(time, "time", lambda: then)

    return wait


def test_with_the_remembered_switch_the_code_works_for_ten_minutes_after_it_is_shown(app, db, folder, wait):
    home_network.set_home_network(folder, "")
    app, code = create_app(folder), pairings.invitation(db).code
    host, tablet = Visitor(app), Visitor(app, "192.168.1.31")
    assert type_code(tablet, code).status == 403
    host.read("/connect")
    wait(minutes=11)
    right, wrong = type_code(tablet, code), type_code(tablet, "1")
    assert (right.status, "run out" in right.text, right.text) == (403, True, wrong.text)
    assert scan(Visitor(app, "192.168.1.32"), db).status == 200
    host.read("/connect")
    wait(minutes=9)
    assert type_code(tablet, code).status == 200


def test_with_lan_the_code_works_for_the_whole_run(tablet, db, wait):
    wait(days=1)
    assert type_code(tablet, pairings.invitation(db).code).status == 200


def test_a_pairing_in_use_is_renewed_and_outlasts_a_wrong_clock(tablet, db, wait):
    scan(tablet, db)
    assert "Set-Cookie" not in tablet.request("GET", "/evenings").headers
    for days in (300, 300, -365, 2):
        wait(days)
        answer = tablet.request("GET", "/evenings")
        assert (answer.status_code, "Expires" in answer.headers["Set-Cookie"]) == (200, True)


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_a_tablet_stays_paired_with_two_data_folders_on_one_computer(app, tablet, db, folder, is_a_copy):
    other = folder.with_name("other")
    if is_a_copy:
        shutil.copytree(folder, other)
    scan(tablet, db)
    tablet.client.application = second = create_app(other, lan=True)
    with opened(other) as other_db:
        scan(tablet, other_db)
    for tablet.client.application in (app, second):
        assert tablet.get("/evenings").status == 200


def test_a_pairing_from_release_2_or_before_the_folder_moved_is_kept(app, tablet, db, folder):
    app.config["SESSION_COOKIE_NAME"] = "companion"
    scan(tablet, db)
    db.close()
    for place in (folder, folder.with_name("moved")):
        tablet.client.application = create_app(folder.rename(place), lan=True)
        assert tablet.get("/evenings").status == 200
        tablet.client.delete_cookie("companion", domain=HOME_ADDRESS)


def test_a_revoked_device_is_shut_out_and_its_old_code_is_void(app, host, tablet, db):
    old, other = pairings.invitation(db), Visitor(app, "192.168.1.32")
    scan(tablet, db)
    scan(other, db)
    host.send(host.read("/connect").form("/revoke"), {"device": pairings.paired(db)[0].id})
    assert [device.get("/evenings").status for device in (tablet, other)] == [403, 200]
    assert tablet.get(f"/pair/{old.token}").status == 403


def test_only_the_host_pairs_and_revokes(tablet, db):
    token = tablet.token()
    scan(tablet, db)
    assert tablet.get("/connect").status == 403
    revoking = {"csrf_token": token, "device": pairings.paired(db)[0].id}
    assert tablet.request("POST", "/connect/revoke", data=revoking).status_code == 403


@pytest.mark.parametrize("origin", [f"http://{HOME_ADDRESS}:8021", "http://localhost:8021"])
def test_an_unpaired_device_sees_and_changes_nothing_on_any_route(app, tablet, start, db, origin):
    game = start()
    game.rounds("+-")
    tablet.origin = origin
    before, form, answered = contents(db), {"csrf_token": tablet.token(), "tap": "1", "code": "x"}, set()
    for method in ("GET", "POST"):
        for endpoint, path in routes(app, game, method, token="guess").items():
            response = tablet.request(method, path, data=form)
            assert "South" not in response.text
            if response.status_code != (404 if endpoint.startswith(("watch.", "player.")) else 403):
                answered.add((endpoint, response.request.path))
    assert answered == {("static", "/static/base.css"), ("home.index", "/pair"), ("pairing.ask", "/pair")}
    assert contents(db) == before


def test_a_viewer_follows_one_evening_and_changes_nothing(app, tablet, start, db):
    game = start()
    game.rounds("+-")
    game.press("enter 9 t 6")
    path = f"/watch/{catalogue.find(db, game.id).watch_token}"
    before, form = contents(db), {"csrf_token": tablet.token(), "tap": "1", "code": "x"}
    page = tablet.read(path)
    assert all(words in page.text for words in ("East has 16", "Place 1 East 52", "South 48"))
    assert [form.action for form in page.forms if form.action.startswith("/watch")] == [f"{path}/claim"]
    assert game.id not in page.response.text
    for endpoint, address in routes(app, game, "GET").items():
        assert tablet.get(address).status == 200 or not endpoint.startswith("watch.")
    refused_otherwise = {"player.claim": 400, "player.follow": 404}
    for endpoint, address in routes(app, game, "POST").items():
        response = tablet.request("POST", address, data=form)
        assert response.status_code == refused_otherwise.get(endpoint, 403) or response.request.path == "/pair"
    assert contents(db) == before
