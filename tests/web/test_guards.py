import pytest

from companion.web.app import create_app
from companion.web.uploads import LARGEST_REQUEST
from tests.support.pure_driver import keys
from tests.support.routes import contents, routes
from tests.support.visitor import HOME_ADDRESS, Visitor

ODD_VALUES = ["", "-1", "9" * 30, "9" * 5000, "²", "\x00<é>%s{0}"]


@pytest.fixture
def game(start):
    game = start()
    game.rounds("+-")
    return game


def test_every_write_needs_this_browsers_token(app, host, tablet, game, db):
    host.read("/")
    before = contents(db)
    for form in ({"tap": "1"}, {"tap": "1", "csrf_token": tablet.token()}):
        for endpoint, path in routes(app, game, "POST").items():
            response = host.request("POST", path, data=form)
            assert (response.status_code, "out of date" in response.text) == (400, True), endpoint
    assert contents(db) == before


def test_nothing_but_a_post_writes(app, host, game, db):
    before = contents(db)
    for path in routes(app, game, "GET").values():
        host.get(path)
    assert contents(db) == before
    assert {method for rule in app.url_map.iter_rules() for method in rule.methods} == {
        "GET",
        "HEAD",
        "OPTIONS",
        "POST",
    }


@pytest.mark.parametrize("name", ["elsewhere.test", "localhost.elsewhere.test:8021", "192.168.1.99", "[", ""])
def test_a_foreign_host_name_is_refused_on_every_route(app, host, game, name):
    for path in routes(app, game, "GET").values():
        response = host.request("GET", path, environ_overrides={"HTTP_HOST": name})
        assert (response.status_code, "South" in response.text) == (400, False)


def test_the_home_address_needs_lan_and_another_name_needs_its_flag(app, folder):
    visitor = Visitor(create_app(folder, host_names=["Cards.Test"]))
    statuses = [visitor.get("/", base_url=f"http://{name}:8021").status for name in (HOME_ADDRESS, "cards.test")]
    assert statuses == [400, 200]


def test_every_answer_has_the_security_policy_and_no_page_needs_more(app, host, game):
    for path in [*routes(app, game, "GET").values(), "/missing"]:
        page = host.get(path)
        policy = page.response.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        for element in page.elements:
            assert not any(name == "style" or name.startswith("on") for name in element), path
            assert element["tag"] not in ("script", "style") or element["src"].startswith("/static/")


def test_an_oversized_request_is_refused_everywhere_but_at_the_import(app, host, game):
    form = host.read("/").forms[0].fields | {"padding": "x" * LARGEST_REQUEST}
    taken = [
        e for e, path in routes(app, game, "POST").items() if host.request("POST", path, data=form).status_code != 413
    ]
    assert taken == ["importing.upload"]


@pytest.mark.parametrize("odd", ODD_VALUES, ids=lambda odd: ascii(odd[:12]) + str(len(odd)))
def test_odd_values_never_cause_a_fault(app, host, game, odd):
    pages = ["/", *(f"/evening/{game.id}/{page}" for page in ("count", "rules", "round/1"))]
    forms = {(f.action, f.fields.get("do")): f for page in pages for f in host.read(page).forms}
    for form in forms.values():
        fields = [name for name in form.fields if name != "csrf_token"]
        # Forms with a field for every rule or name treat them alike, so a few stand for the rest.
        for name in fields if len(fields) < 20 else [*fields[:2], *fields[-3:]]:
            if not form.action.endswith("/sample"):
                assert host.send(form, {"tap": f"{name} {id(form)}", name: odd}).status < 500, (form.action, name)
    game.send(*keys("enter 9 t"))
    query = dict.fromkeys(["before", "from", "me", "people", "seat", "hand", "card", "done", "name"], odd)
    for path in routes(app, game, "GET").values():
        # 503 is the odds asking for a moment more.
        assert host.get(path.partition("?")[0], query_string=query).status in (*range(500), 503), path
    for path in ("round", "panel/stake"):
        assert host.get(f"/evening/{game.id}/{path}/{odd}").status < 500


@pytest.mark.parametrize(
    "tap",
    [
        b"\xff",
        b"[" * 5000,
        b'{"do": "play", "move": "\\ud800"}',
        b'{"do": "open", "names": []}',
        b'{"do": "change-rules", "rules": {"decks": 99}}',
        b'{"do": "void", "number": 99999999999999999999999}',
    ],
    ids=lambda tap: ascii(tap[:20]),
)
def test_taps_that_cannot_be_read_are_refused_whole(host, game, tap):
    revision, token = game.log.revision(), host.read("/").forms[0].fields["csrf_token"]
    body = b'{"after": %d, "taps": [{"id": "1", "tap": {"do": "deal"}}, {"id": "2", "tap": %s}]}' % (revision, tap)
    response = host.request("POST", f"/evening/{game.id}/taps", data=body, headers={"X-CSRFToken": token})
    assert (response.status_code, game.log.revision()) == (400, revision)
