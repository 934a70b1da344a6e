"""The browser's edition, run here with no browser."""

import re
import secrets
from contextlib import closing
from datetime import date, timedelta
from html import unescape
from urllib.parse import urlencode, urljoin, urlsplit

import pytest

from companion.odds import remote
from companion.store import database
from companion.store.backups import files
from companion.web.device import building, server

ROOT = "/games/app"
FORM = {"content-type": "application/x-www-form-urlencoded"}


@pytest.fixture
def open_app(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "_DEVICE", server._DEVICE._replace(compiled_templates=None))
    opened = []
    yield lambda: opened.append(server.Server(tmp_path, ROOT)) or opened[-1]
    for each in opened:
        each.close()


def ask(app, address, form=None, **headers):
    """As the worker does: repeats the request while it lacks odds."""
    _, _, path, query, _ = urlsplit(address)
    assert path.startswith(f"{ROOT}/")
    method, body = ("GET", b"") if form is None else ("POST", urlencode(form).encode())
    while (answer := app.answer(method, path.removeprefix(ROOT), query, FORM | headers, body)).patience:
        app.receive_odds(remote.work_out(app.next_question()))
    return answer


def post(app, address, **form):
    token = re.search(r'name="csrf_token" value="([^"]+)"', ask(app, f"{ROOT}/").body.decode())[1]
    return dict(ask(app, address, form | {"csrf_token": token, "tap": secrets.token_hex()}).headers)["Location"]


def start(app):
    return post(app, f"{ROOT}/", player_1="North", player_2="East")


def test_every_link_stays_under_the_root_and_none_leads_to_another_device(open_app):
    app = open_app()
    tables = [post(app, f"{ROOT}/sample"), start(app)]
    waiting, seen = [f"{ROOT}/", *tables, *(f"{table}/panel/menu" for table in tables)], set()
    while waiting:
        address = waiting.pop()
        kind = re.sub(r"\d+$", "", urlsplit(address).path)
        if kind in seen or kind.startswith(f"{ROOT}/static/"):
            continue
        seen.add(kind)
        answer = ask(app, address)
        assert answer.status in (200, 302, 303), address
        page = answer.body.decode(errors="replace")
        assert not re.search(
            r'Connect a tablet|on a phone|paired|data-panel="phones"|target="_blank"|<a [^>]* download\b', page
        ), address
        assert "frame-ancestors 'self'" in dict(answer.headers)["Content-Security-Policy"]
        links = (unescape(link) for link in re.findall(r'href="([^"#]+)', page))
        waiting += [urljoin(address, link) for link in links if "lang=" not in link]
    assert {f"{tables[0]}/result", f"{tables[0]}/sheets", f"{ROOT}/evenings/everything.zip", f"{ROOT}/backups"} <= seen
    assert {ask(app, f"{ROOT}/{path}").status for path in ("connect", "pair")} == {404}


def test_cookies_outlast_a_restart_and_stay_out_of_the_answer(open_app):
    assert "Set-Cookie" not in dict(ask(open_app(), f"{ROOT}/?lang=de").headers)
    assert b'<html lang="de"' in ask(open_app(), f"{ROOT}/", **{"accept-language": "fr"}).body


def test_reviews_go_on_as_the_odds_arrive(open_app):
    app = open_app()
    table = post(app, f"{ROOT}/sample")
    post(app, f"{table}/end?uncounted=1")
    app.review()
    assert app.next_question()
    while question := app.next_question():
        app.receive_odds(remote.work_out(question))
        app.review()
    assert app.answer("GET", f"{table.removeprefix(ROOT)}/result", "", {}, b"").patience == 0


def test_it_is_between_evenings_until_one_starts_and_once_it_ends_or_is_left(open_app, monkeypatch):
    app = open_app()
    post(app, f"{ROOT}/sample")
    assert app.is_between_evenings()
    table = start(app)
    assert not app.is_between_evenings()
    with monkeypatch.context() as much_later:
        much_later.setattr(server, "_LONGEST_BREAK", timedelta(minutes=-1))
        assert app.is_between_evenings()
    post(app, f"{table}/end")
    assert app.is_between_evenings()


def test_opening_reads_no_backup_since_the_browser_would_have_to_load_it(open_app, tmp_path, monkeypatch):
    start(open_app())
    with closing(database.connect(tmp_path / "data")) as db:
        files.roll(db, tmp_path / "data", date.today())
    read = []
    monkeypatch.setattr(files, "read", read.append)
    app = open_app()
    assert (ask(app, f"{ROOT}/").status, read) == (200, [])
    ask(app, f"{ROOT}/backups")
    assert read


def test_the_outer_page_speaks_every_language(open_app):
    page = building.outer_page(open_app().app)
    notices = re.findall(r'<div lang="(\w+)".*?data-notice="too-old".*?<p>(.*?)</p>', page, re.DOTALL)
    assert [code for code, _ in notices] == ["en", "de", "es", "fr"]
    assert len({notice for _, notice in notices}) == 4
