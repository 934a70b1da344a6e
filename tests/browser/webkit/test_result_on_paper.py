import pytest

from companion.evening import actions as do
from companion.game.presets import parse_rules
from companion.store.caches import reviews
from tests.benchmarks.result import play, sixteen_people
from tests.support.driver import Scorekeeper, opened


# The most people that each size of print is used for.
@pytest.mark.parametrize("people", [5, 10, 16])
def test_a_result_with_money_prints_on_one_page(webkit_pages, server, people):
    rules = {"buy_in": 10, "currency": "EUR", "decks": 6}
    with opened(server.folder) as db:
        if people == 16:
            game = sixteen_people(db, 12, **rules)
        else:
            game = Scorekeeper.start(db, [f"Seat {number}" for number in range(people)], parse_rules(rules))
            play(game, 12)
        game.do(do.SetKitty(True))
        reviews.catch_up(game.log)
    assert [webkit_pages(f"{server.url}/evening/{game.id}/result", paper) for paper in ("A4", "Letter")] == [1, 1]
