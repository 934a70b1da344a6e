import pytest

from companion.evening import actions as do
from companion.evening.money import nets as money
from companion.evening.money import payments
from tests.support.founding import found, next_evening
from tests.web.evening.test_result_page import choice, piles


def count_page(host, game, query=""):
    return host.read(f"/evening/{game.id}/count{query}")


def with_values(host, game, **values):
    typed = {f"value-{colour}": text for colour, text in values.items()}
    return host.send(count_page(host, game).forms[0], typed | {"colours": "1"})


def nets(game):
    return {game.table.names[id]: net.total for id, net in money.nets(game.table).items()}


def cash_out(game, name, pile):
    if game.table.kitty is None:
        game.do(do.SetKitty(False))
    game.do(do.Recount(game[name].id, pile))
    payment = payments.cash_out(game.table, game[name].id).with_people[0]
    game.do(*payments.leave(game.table, game[name].id, payment))


def owing(game):
    return {game.table.names[id] for each in payments.still_owed(game.table) for id in (each.payer, each.payee)}


@pytest.mark.parametrize("bank", ["house", "dealer"])
def test_only_the_missing_chips_are_shared_and_never_by_a_leaver_who_was_paid(host, start, bank):
    game = start("North East South West", "none", bank=bank, buy_in=10, currency="EUR")
    cash_out(game, "West", 80)
    assert (nets(game)["West"], "West" in owing(game)) == (600, False)
    page = host.send(count_page(host, game, "?end=1").forms[0], piles("45", "40", "30"))
    assert "Share the difference of 5 chips" in page.text
    host.send(page.forms[0], choice(page, "share"))
    assert nets(game) == {"North": -80, "East": -160, "South": -360, "West": 600}
    assert (game.table.house, "West" in owing(game)) == (0, False)


def test_what_the_house_won_is_shared_by_those_whose_piles_showed_it(host, start):
    game = start("North East South West", "none", buy_in=10, currency="EUR")
    game.do(do.Count(((1, 45), (2, 45), (3, 45), (4, 45)), do.Difference.HOUSE))
    cash_out(game, "West", 75)
    cash_out(game, "South", 25)
    page = host.send(count_page(host, game, "?end=1").forms[0], piles("40", "30"))
    assert "The house pile has won 30 chips." in page.text
    assert "The change since the last count is −10." in page.text
    host.send(page.forms[0], choice(page, "house"))
    assert nets(game) == {"North": 0, "East": -200, "South": -400, "West": 600}
    assert owing(game) <= {"North", "East"}


def test_a_full_count_squares_a_pile_that_was_adjusted_alone(start):
    game = start(preset="money", currency="EUR")
    game.do(do.Recount(2, 53))
    game.do(do.Count(((1, 47), (2, 53), (3, 50))))
    assert nets(game) == {"North": -60, "East": 60, "South": 0}


def test_the_last_count_is_shown_again_until_it_is_undone(host, start):
    game = start(entry="none", preset="money")
    page = host.send(count_page(host, game).forms[0], piles("60", "50", "37"))
    host.send(page.forms[0], choice(page, "share"))
    page = count_page(host, game)
    assert piles("60", "50", "37").items() <= page.forms[0].fields.items()
    assert "Last count: 37 chips." in page.text
    game.do(do.Undo())
    assert piles("", "", "").items() <= count_page(host, game).forms[0].fields.items()


def test_piles_are_counted_by_colour_or_in_all_and_remembered(host, start):
    game = start(entry="none", preset="money")
    page = with_values(host, game, red=" 5 ", white="1")
    host.send(page.forms[0], {"pile-1-red": "12", "pile-1-white": "3", "pile-2-red": "8", "pile-3": "47"})
    assert list(game.totals.values()) == [63, 40, 47]
    again = count_page(host, game).forms[0].fields
    assert [again[f"pile-{each}"] for each in ("1", "1-red", "1-white", "3", "3-red")] == ["63", "12", "3", "47", ""]


def test_a_leavers_pile_is_counted_by_colour(host, start):
    game = start(entry="none", preset="money")
    with_values(host, game, blue="10")
    page = host.send(count_page(host, game, "?only=3&back=table").forms[0], {"pile-3-blue": "7"})
    assert (page.path.endswith(game.id), list(game.totals.values())) == (True, [50, 50, 70])


def test_a_slip_in_a_colour_or_its_value_saves_nothing_and_keeps_what_was_typed(host, start):
    game = start(entry="none")
    assert with_values(host, game, red="0,5", white="0").faulty_fields == ["value-white", "value-red"]
    typed = {"pile-1-red": "1o", "pile-2-red": "10", "pile-3": "50"}
    page = host.send(with_values(host, game, red="5").forms[0], typed)
    assert (page.faulty_fields, game.log.revision()) == (["pile-1-red"], 1)
    assert typed.items() <= page.forms[0].fields.items()


def test_the_colours_values_are_typed_once_and_a_group_keeps_its_own(host, db, start):
    def red(game):
        return count_page(host, game).forms[0].fields["value-red"]

    group = found(db, people=["North", "East", "South"])
    with_values(host, next_evening(db, group), red="5")
    other = start("Ann Bo")
    assert red(other) == "5"
    with_values(host, other, red="25")
    assert (red(next_evening(db, group)), red(start("Ann Bo"))) == ("5", "25")
    with_values(host, other, red="")
    assert red(other) == ""
