"""What a page module can ask of the plumbing."""

import pytest
from flask import Blueprint, request

from companion.odds import worker
from companion.store.devices import pairings
from companion.web import access, uploads
from tests.support.visitor import Visitor


def wait_for_the_odds():
    raise worker.Busy


@pytest.fixture(autouse=True)
def extra_pages(app):
    public, private = access.open_to_all(Blueprint("public", __name__)), Blueprint("private", __name__)
    public.add_url_rule("/public", "page", lambda: "seen")
    private.add_url_rule("/one-view", "view", access.open_to_all(lambda: "seen"))
    private.add_url_rule("/who", "who", lambda: access.device()._asdict())
    upload = uploads.takes_a_file(100_000, lambda: "Too many pages.")(lambda: str(len(request.get_data())))
    private.add_url_rule("/upload", "upload", upload)
    private.add_url_rule("/slow", "slow", wait_for_the_odds)
    app.register_blueprint(public)
    app.register_blueprint(private)


def who(visitor):
    return visitor.request("GET", "/who", headers={"Accept": "application/json"}).json


def test_a_blueprint_or_one_view_can_be_opened_to_all(tablet):
    assert [tablet.get(path).status for path in ("/public", "/one-view", "/who")] == [200, 200, 403]


def test_each_browser_on_the_computer_keeps_an_id_of_its_own(app, host):
    assert who(host) == who(host) != who(Visitor(app))
    assert who(host)["name"] == "The computer"


def test_a_revoked_device_is_told_so_and_pairs_again_under_a_new_id(tablet, db):
    tablet.get(f"/pair/{pairings.invitation(db).token}")
    first = who(tablet)["id"]
    assert who(tablet)["id"] == first
    pairings.revoke(db, first)
    assert who(tablet)["unpaired"] is True
    tablet.get(f"/pair/{pairings.invitation(db).token}")
    assert who(tablet)["id"] != first


def test_a_page_that_waits_for_the_odds_reloads_itself(host):
    page = host.get("/slow")
    assert (page.status, page.response.headers["Refresh"], "worked out" in page.text) == (503, "2", True)


def test_a_view_sets_its_own_limit_and_words_the_refusal(host):
    assert host.get("/upload", data="x" * 100_000).text == "100000"
    assert "Too many pages." in host.get("/upload", data="x" * 200_000).text


def test_only_fonts_may_be_kept_by_the_browser(host):
    def keeping(address):
        with host.request("GET", address) as answer:
            return answer.headers["Cache-Control"]

    kept = [keeping(address) for address in ("/", "/static/table/table.js", "/static/fonts/figtree.woff2")]
    assert kept == ["no-store", "no-cache", "max-age=86400"]
