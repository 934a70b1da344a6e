"""The practice round, step by step."""

from urllib.parse import urlencode

import pytest

from companion.evening import actions as do
from companion.store.taps import codec
from tests.support.routes import contents


def answer(host, number, tap):
    return host.read(f"/practice/step?{urlencode({'number': number, 'tap': codec.encode(tap)})}")


def guide(page):
    return next(element for element in page.elements if element.get("id") == "guide")


def test_the_key_that_each_step_wants_is_on_the_screen_and_nothing_is_stored(host, db):
    page, before, said = host.read("/practice"), contents(db), []
    while wanted := guide(page).get("data-wanted"):
        tap = codec.decode(wanted, do.Tap)
        assert tap == do.Undo() or wanted in [element.get("data-tap") for element in page.elements]
        page = answer(host, guide(page)["data-number"], tap)
        said.append(page.text)
    assert "South has 18" in said[7]
    assert "South has 12" in said[8]
    assert "Pay 2 20 against 18" in said[-1]
    assert "Take 2 17 against 18" in said[-1]
    assert contents(db) == before


@pytest.mark.parametrize("tap", [do.Undo(), do.Deal(), do.Play("7"), do.Key("z"), do.End(), do.Play("nonsense")])
def test_a_wrong_key_changes_nothing_and_the_right_one_is_named_again(host, tap):
    page = answer(host, 1, tap)
    assert guide(page)["data-number"] == "1"
    assert "Not that one, but no harm done. Touch 9." in page.text


def test_the_keyboard_does_as_well(host):
    assert [guide(answer(host, n, do.Key(key)))["data-number"] for n, key in enumerate(["enter", "9"])] == ["1", "2"]


@pytest.mark.parametrize(("query", "status"), [("number=99", 200), ("number=-1", 200), ("tap=%7B", 400)])
def test_a_step_that_is_not_there(host, query, status):
    assert host.get(f"/practice/step?{query}").status == status
