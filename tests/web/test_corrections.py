from fractions import Fraction

import pytest

from companion.evening import actions as do


def test_a_correction_is_previewed_then_confirmed_once_and_stays_visible(host, start):
    game = start()
    game.stake(South=4)
    game.rounds("++", "==")
    preview = host.amend(game, 1, "correct", {"hand-1-0": "k, 7", "note": "Misread"})
    assert "South gives 8 back to the house" in preview.text
    assert game["South"].chips == 54
    host.confirm(preview)
    history = host.confirm(preview).text
    assert (game["South"].chips, history.count("Misread")) == (46, 1)


@pytest.mark.parametrize(
    ("changes", "east"),
    [
        ({"stake-0": "5"}, 55),
        ({"hand-0-0": "5 6 9", "hand-0-0-doubled": "on"}, 54),
        ({"hand-0-0": "9 K", "hand-0-1": "9 8"}, 50),
        ({"hand-0-0-surrendered": "on"}, 49),
        ({"dealer": "A 9", "insured-0": "on"}, 49),
        ({"dealer": "A", "called": "on"}, 48),
    ],
)
def test_a_stake_or_any_move_can_be_corrected(host, start, changes, east):
    game = start("North East", insurance=True, surrender=True)
    game.rounds("+")
    host.confirm(host.amend(game, 1, "correct", changes))
    assert game["East"].chips == east


def test_a_round_by_totals_is_corrected_by_totals(host, start):
    game = start()
    game.do(do.EnterTotals(True))
    game.play("0 7 8")
    assert "must draw" in host.amend(game, 1, "correct", {"dealer": "total-16"}).text
    host.confirm(host.amend(game, 1, "correct", {"dealer": "total-bust", "hand-0-0": "total-blackjack"}))
    assert game.totals == {"North": 50, "East": 53, "South": 52}


def test_after_a_peek_blackjack_a_seat_can_be_given_one_too(host, start):
    game = start()
    game.play("a b enter")
    host.confirm(host.amend(game, 1, "correct", {"hand-1-0": "A Q", "dealer": "A K"}))
    assert game.totals == {"North": 50, "East": 48, "South": 50}
    assert "No total changes" in host.amend(game, 1, "correct").text


@pytest.mark.parametrize(
    ("changes", "box", "east"),
    [
        ({"dealer": "K A", "hand-0-0": "5 6 9", "hand-0-0-doubled": "on"}, "peek-missed", 48),
        ({"dealer": "8 8 8", "hand-0-0": "8 8"}, "another-deck", 52),
    ],
)
def test_a_refusal_that_has_a_way_on_offers_it(host, start, changes, box, east):
    game = start("North East")
    game.rounds("=")
    refused = host.amend(game, 1, "correct", changes)
    assert refused.status == 400
    assert box in [element.get("name") for element in refused.elements]
    host.confirm(host.send(refused.form(do="correct"), {box: "on"}))
    assert game["East"].chips == east


@pytest.mark.parametrize(
    ("by_totals", "typed", "missed"),
    [
        (False, "a 1 enter 8 8 p 3 d 9 t s t 6 r 7", None),
        (False, "k b 5 n a j", None),
        (False, "9 t 6 k a k", None),
        (False, "a enter t 2 d k 9 9 p 5 s 6 s", "K"),
        (True, "i p d 0 x r 7", None),
        (True, "b n a", None),
        (True, "a a n", None),
        (True, "x p 9", "dealer-blackjack"),
    ],
)
def test_the_form_sent_back_unchanged_changes_nothing(host, start, by_totals, typed, missed):
    game = start(insurance=True, surrender=True)
    game.do(do.EnterTotals(by_totals))
    game.press(f"enter {typed}")
    if missed:
        game.do(do.MissedBlackjack(missed))
        game.press("enter" if game.table.round else "")
    before = game.log.record(1)
    host.confirm(host.amend(game, 1, "correct"))
    after = game.log.record(1)
    assert (after.standing, after.nets, after.reasons) == ("corrected", before.nets, before.reasons)


@pytest.mark.parametrize(("typed", "net"), [("4½", "9/2"), ("−½", "-1/2"), ("+1,5", "3/2"), ("1,200", "1200")])
def test_a_ruling_reads_amounts_as_people_write_them(host, start, typed, net):
    game = start("North East")
    game.rounds("=")
    host.confirm(host.amend(game, 1, "ruling", {"net-0": typed, "note": "Agreed"}))
    assert game["East"].net == Fraction(net)


@pytest.mark.parametrize(
    ("kind", "changes", "words"),
    [
        ("correct", {"hand-0-0": "K X"}, "not a card"),
        ("correct", {"stake-0": "2.5"}, "whole number"),
        ("ruling", {"net-0": "0.25", "note": "Agreed"}, "not a result"),
        ("void", {"note": "x" * 201}, "200"),
    ],
)
def test_a_mistake_is_named_and_kept_for_mending(host, start, kind, changes, words):
    game = start("North East")
    game.rounds("+")
    page = host.amend(game, 1, kind, changes)
    assert words in page.text
    assert changes.items() <= page.form(do=kind).fields.items()
