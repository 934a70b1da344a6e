from decimal import Decimal

from companion.evening import actions as do


def form_of(host, game):
    return host.read(f"/evening/{game.id}/rules").form("rules")


def test_a_stale_form_does_not_undo_another_devices_change(host, start):
    game = start()
    first, second = form_of(host, game), form_of(host, game)
    host.send(first, {"ties": "dealer"})
    host.send(second, {"max_stake": "9"})
    assert (game.table.rules.ties, game.table.rules.max_stake) == ("dealer", 9)


def test_a_form_that_was_not_changed_changes_nothing(host, start):
    game = start()
    before = game.table
    assert host.send(form_of(host, game)).path == f"/evening/{game.id}"
    assert game.table == before


def test_a_refusal_stands_beside_its_field_and_the_rest_is_kept(host, start):
    game = start()
    game.rounds("+-", "+-")
    page = host.send(form_of(host, game), {"rounds": "1", "ties": "dealer"})
    assert (page.status, page.faulty_fields) == (400, ["rounds"])
    host.send(page.form("rules"), {"rounds": "8"})
    assert (game.table.rules.rounds, game.table.rules.ties) == (8, "dealer")


def test_the_starting_chips_are_offered_only_before_play(host, start):
    game = start()
    host.send(form_of(host, game), {"starting_chips": "80"})
    assert {person.chips for person in game.table.people} == {80}
    stale = form_of(host, game)
    game.rounds("+-")
    assert "starting_chips" not in form_of(host, game).fields
    assert "Play has begun" in host.send(stale, {"starting_chips": "90"}).text


def test_rules_wait_for_the_end_of_the_round(host, start):
    game = start()
    form = form_of(host, game)
    game.do(do.Deal())
    assert "only between rounds" in host.send(form, {"ties": "dealer"}).text


def test_the_chips_can_be_given_a_price(host, start):
    game = start()
    host.send(form_of(host, game), {"buy_in": "€7,50", "currency": "EUR"})
    assert (game.table.rules.buy_in, game.table.rules.currency) == (Decimal("7.5"), "EUR")
