from dataclasses import replace

import pytest

from companion.evening import skill
from companion.evening.records import Record, Status
from companion.game import payout
from companion.game.rules import Rules
from companion.odds.analysis import analyse
from companion.odds.answers import Mistake
from tests.support.positions import play, totals

DEALER = 9


def record(round, number=1, status=Status.PLAYED):
    return Record(number, DEALER, 0, round, payout.settle(round), status)


def reports(*rounds):
    return skill.add_up(seat for n, round in enumerate(rounds, 1) for seat in skill.review_round(record(round, n)))


def test_the_edge_the_decisions_and_the_luck_are_told_apart_and_add_up():
    report = reports(play("7  10 6 s  10", ties="dealer"), play("7  10 10 s  10", ties="dealer"))[1]
    assert report.edge == pytest.approx(-4 * analyse(Rules(ties="dealer")).edge)
    assert (report.net, report.best_moves, report.decisions) == (0, 1, 2)
    assert report.parts(9)[2] == pytest.approx(report.cost - report.edge)
    assert sum(report.parts()) == pytest.approx(0)


def test_the_commonest_slip_need_not_be_the_costliest():
    timid = play("7  10 6 s  10")
    report = reports(timid, play("7  10 10 10"), timid)[1]
    assert report.commonest[:2] == (Mistake.STOOD_TOO_SOON, 2)
    assert (report.mistakes[0][1].kind, report.mistakes[0][0]) == (Mistake.DREW_TOO_FAR, 2)


def test_every_spot_counts_for_its_person():
    round = play("7  10 6 s  10 5 s  10", players=2, spots=2)
    (report,) = reports(round.with_seat(1, replace(round.seats[1], person=1))).values()
    assert (report.hands, len(report.slips), report.net) == (2, 2, -4)


def test_a_dealer_who_banks_has_the_other_side_of_it():
    found = reports(play("7  10 6 s  10", bank="dealer"))
    player, banker = found[1], found[DEALER]
    assert (banker.net, banker.parts(9)[2], banker.decisions) == (2, pytest.approx(-player.parts(9)[2]), 0)


def test_only_rounds_that_their_cards_decided_are_reviewed():
    assert skill.review_round(record(totals("=18 =17"))) == []
    assert skill.review_round(record(play("7  10 6 s  10"), status=Status.RULED)) == []
