import random
from collections import Counter

import babel.numbers
import pytest

from companion.evening import actions as do
from companion.evening.groups import group as grouping
from companion.evening.money import debts, nets, payments
from companion.evening.records import Purpose
from companion.game.presets import parse_rules
from companion.store.database import writing
from companion.store.evenings import catalogue
from companion.store.groups import carries, records
from companion.words.problem import Problem
from tests.support.driver import Scorekeeper, opened
from tests.support.founding import found, next_evening, played

EUROS = parse_rules({"preset": "money", "currency": "EUR", "rotate_every": 0})
DEBT = ("South", "East", 40)


@pytest.fixture
def group(db):
    return found(db, people=["North", "East", "South"], rules=EUROS)


@pytest.fixture
def first(db, group):
    return played(next_evening(db, group), "+-")


@pytest.fixture
def second(db, group, first):
    return next_evening(db, group, "North South East", with_debts=True)


def owed(game):
    names = game.table.names
    return [(names[each.payer], names[each.payee], each.amount) for each in payments.still_owed(game.table)]


def pay(game, index=0):
    game.do(payments.tick(game.table, payments.still_owed(game.table)[index]))


def test_a_debt_moves_to_the_next_evening_once_and_changes_no_net(db, group, first, second):
    assert (owed(first), owed(second)) == ([], [DEBT])
    assert owed(next_evening(db, group, with_debts=True)) == []
    played(second, "+-")
    assert owed(second) == []
    assert [net.total for net in nets.nets(second.table).values()] == [0, 40, -40]


def test_a_debt_waits_for_both_people_its_currency_and_the_evenings_end(db, group, first):
    dollars = parse_rules({"currency": "USD"}, EUROS)
    for names, rules in (("North East", EUROS), ("East South", dollars), ("East South", parse_rules({}))):
        assert next_evening(db, group, names, with_debts=True, rules=rules).table.handovers == ()
    first.do(do.Reopen())
    assert next_evening(db, group, with_debts=True).table.handovers == ()
    assert owed(first) == [DEBT]


def test_a_kitty_is_never_netted(db, group, first):
    first.do(do.SetKitty(True))
    assert next_evening(db, group, with_debts=True).table.handovers == ()


def test_a_group_keeps_its_latest_answer_about_the_kitty(db, group, first):
    assert next_evening(db, group).table.kitty is None
    first.do(do.SetKitty(True))
    later = next_evening(db, group)
    assert later.table.kitty is True
    later.do(do.SetKitty(False))
    assert next_evening(db, group).table.kitty is False


def test_a_debt_in_a_unit_of_another_size_stays_where_it_is(db, group, first, monkeypatch):
    monkeypatch.setattr(babel.numbers, "get_currency_precision", lambda currency: 0)
    assert (owed(next_evening(db, group, with_debts=True)), owed(first)) == ([], [DEBT])


def test_a_debt_follows_a_merged_spelling(db, group, first):
    def merge(known, _past):
        known = grouping.add(known, "Ost")
        return grouping.merge(known, known.member("Ost"), known.member("East"), [])

    records.change(db, group.id, merge)
    later = next_evening(db, group, "ost South", with_debts=True)
    records.change(db, group.id, lambda known, _past: grouping.part(known, "East"))
    assert (owed(first), owed(later)) == ([], [("South", "ost", 40)])


def test_undo_stops_at_a_carry_in_both_evenings(first, second):
    second.press("enter u")
    for game in (first, second):
        assert "Undo stops here" in game.refused(do.Undo()).refusal
        assert "stays a game for money" in game.refused(do.ChangeRules({"currency": "USD"})).refusal


def test_a_correction_after_a_carry_is_a_debt_of_its_own(first, second):
    first.do(do.Void(1))
    assert (owed(first), owed(second)) == ([("East", "South", 40)], [DEBT])


def test_deleting_the_later_evening_returns_the_debt_and_importing_it_does_not_double_it(db, first, second):
    content = second.exported()
    carries.delete_evening(db, second.id)
    assert owed(first) == [DEBT]
    Scorekeeper.importing(db, content)
    assert (owed(first), owed(second)) == ([DEBT], [])


def test_an_export_from_before_the_carry_does_not_double_it(db, group, first):
    content = first.exported()
    second = next_evening(db, group, with_debts=True)
    carries.delete_evening(db, first.id)
    assert owed(second) == [DEBT]
    Scorekeeper.importing(db, content)
    assert (owed(first), owed(second)) == ([], [DEBT])


def test_a_carry_reaches_an_older_copy_on_another_computer(db, group, first, tmp_path):
    with opened(tmp_path / "other") as other:
        copy = Scorekeeper.importing(other, first.exported())
        later = Scorekeeper.importing(other, next_evening(db, group, with_debts=True).exported())
        assert (owed(copy), owed(later)) == ([], [DEBT])


def test_a_paid_debt_stays_paid_and_a_partly_paid_evening_cannot_be_deleted(db, first, second):
    played(second, "=-")
    second.do(do.Reopen())
    played(second, "-B")
    assert len(owed(second)) == 2
    pay(second)
    with pytest.raises(Problem, match="partly paid"):
        carries.delete_evening(db, second.id)
    pay(second)
    carries.delete_evening(db, second.id)
    assert owed(first) == []


def test_an_evening_takes_only_so_many_and_the_rest_stay(db, group, monkeypatch):
    monkeypatch.setattr(debts, "MOST_IN_AN_EVENING", 2)
    earlier = [played(next_evening(db, group), "+-") for _ in range(3)]
    assert owed(next_evening(db, group, with_debts=True)) == [("South", "East", 80)]
    assert list(map(owed, earlier)) == [[DEBT], [], []]


def test_the_pages_net_a_late_arrivals_debt_move_it_back_and_tick_it(host, db, group, first):
    later = next_evening(db, group, "North East", with_debts=True)
    later.do(do.Join("south", 1))
    net = host.read(f"/evening/{later.id}/result").form("/debts/net")
    result = [host.send(net) for _ in range(2)][-1]
    assert (owed(first), owed(later)) == ([], [("south", "East", 40)])
    assert "netted into an open evening" in host.read(f"/group/{group.id}").text
    assert "go back to the evenings" in host.read(f"/evening/{later.id}/delete").text
    for _ in range(2):
        host.send(result.form("/send-back"))
    assert (owed(first), owed(later)) == ([DEBT], [])
    page = host.read(f"/group/{group.id}")
    assert "South owes East €0.40." in page.text
    assert "Nobody owes anything." in host.send(page.form("back=group")).text


def check_every_debt_is_owed_once(games):
    """Over all evenings, what each person is still owed is their nets less what they have been paid."""
    still, due = Counter(), Counter()
    for table in (game.table for game in games):
        names = table.names
        due.update({names[id]: net.total for id, net in nets.nets(table).items()})
        for each in payments.still_owed(table):
            still.update({names[each.payer]: -each.amount, names[each.payee]: each.amount})
        for each in table.handovers:
            if each.purpose is Purpose.CLOSING:
                due.update({names[each.payer]: each.amount, names[each.payee]: -each.amount})
    assert still == due


@pytest.mark.parametrize("seed", range(3))
def test_no_debt_is_ever_lost_or_doubled(db, group, seed):
    chance, games, exports = random.Random(seed), [], {}
    for _ in range(90):
        if not games or chance.random() < 0.12:
            names = " ".join(chance.sample(["North", "East", "South", "West"], 3))
            game = next_evening(db, group, names, with_debts=True)
            games.append(played(game, chance.choice(["+-", "B-", "--", "+B"])))
        game = chance.choice(games)
        exports.setdefault(game.id, []).append(game.exported())
        match chance.randrange(7):
            case 0:
                game.send(*[do.Undo()] * chance.randint(1, 3))
                game.send(do.Misdeal())
            case 1:
                game.send(chance.choice([do.Void(1), do.Restore(1), do.Reopen(), do.End(), do.End()]))
            case 2 if owed(game):
                pay(game, chance.randrange(len(owed(game))))
            case 3 if standing := carries.returnable(db, game.id):
                carries.send_back(db, game.id, chance.choice(standing).id)
            case 4:
                with writing(db):
                    carries.net_into(db, game.id)
            case 5:
                try:
                    carries.delete_evening(db, game.id)
                except Problem:
                    assert catalogue.find(db, game.id)
                else:
                    Scorekeeper.importing(db, chance.choice(exports[game.id]))
        check_every_debt_is_owed_once(games)
    assert any(carry.returned for game in games for carry in carries.of_evening(db, game.id))
