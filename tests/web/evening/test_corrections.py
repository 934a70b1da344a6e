from fractions import Fraction

import pytest

from companion.evening import actions as do


@pytest.fixture
def game(start):
    game = start("North East")
    game.rounds("+")
    return game


def round_page(host, game):
    return host.read(f"/evening/{game.id}/round/1")


def preview(host, game, net, why="Agreed"):
    return host.send(round_page(host, game).form(do="ruling"), {"net-0": net, "why": why})


def confirm(host, page, changes=None):
    [button] = [element for element in page.elements if element.get("name") == "confirm"]
    return host.send(page.form(do="ruling"), {"confirm": button["value"], **(changes or {})})


def test_a_round_goes_back_on_the_felt(host, game):
    assert host.send(round_page(host, game).form(do="correct")).path == f"/evening/{game.id}"
    assert game.table.correction.record.number == 1


def test_a_ruling_is_previewed_at_an_address_of_its_own_and_confirmed_once(host, game):
    page = preview(host, game, "5")
    assert ("East +3" in page.text, page.response.request.method, game["East"].chips) == (True, "GET", 52)
    confirm(host, page)
    confirm(host, page)
    assert (game["East"].chips, game.log.record(1).version) == (55, 1)


def test_confirm_after_an_edit_shows_the_new_preview_and_saves_nothing(host, game):
    again = confirm(host, preview(host, game, "15"), {"net-0": "1.5"})
    assert ("East −½" in again.text, game["East"].chips) == (True, 52)
    confirm(host, again)
    assert game["East"].net == Fraction(3, 2)


def test_a_ruling_far_beyond_the_stakes_is_warned_of(host, game):
    assert "Is it a slip?" in preview(host, game, "150").text
    assert "Is it a slip?" not in preview(host, game, "4").text


def test_a_voided_round_says_so_and_has_a_button_to_restore_it(host, game):
    host.send(round_page(host, game).form(do="void"), {"note": "A card fell"})
    page = round_page(host, game)
    assert ("Round 1 is voided" in page.text, game["East"].chips) == (True, 50)
    host.send(page.form(do="restore"))
    assert game["East"].chips == 52
    assert "A card fell" in host.read(f"/evening/{game.id}/history").text


def test_a_form_does_nothing_to_a_round_that_has_changed_since(host, game):
    stale = round_page(host, game).form(do="void")
    game.do(do.Ruling(1, (50,), "Agreed"))
    assert "has been changed since" in host.send(stale).text
    assert game["East"].chips == 55


@pytest.mark.parametrize(
    ("typed", "net"),
    [("4½", "9/2"), ("−½", "-1/2"), ("+1,5", "3/2"), ("1,200", "1200"), ("1.200,5", "2401/2"), ("0.500", "1/2")],
)
def test_a_ruling_reads_amounts_as_people_write_them(host, game, typed, net):
    confirm(host, preview(host, game, typed))
    assert game["East"].net == Fraction(net)


@pytest.mark.parametrize(("net", "why", "words"), [("0.25", "Agreed", "not a result"), ("1", " ", "Add a note")])
def test_a_mistake_is_named_and_kept_for_mending(host, game, net, why, words):
    page = preview(host, game, net, why)
    assert (words in page.text, page.form(do="ruling").fields["net-0"]) == (True, net)
