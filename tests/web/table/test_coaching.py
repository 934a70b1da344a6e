import pytest

from companion.evening import actions as do
from companion.game.rules import Rules
from companion.odds.analysis import analyse


@pytest.fixture(autouse=True)
def _odds_are_ready():
    """A request would not wait for them on a busy machine."""
    analyse(Rules())


def coached(host, game, query="table"):
    return host.get(f"/evening/{game.id}/coaching?{query}").text


def test_the_hint_names_the_hand_and_draws_a_bar_for_each_move(host, start):
    game = start()
    assert "A hint needs" in host.get(f"/evening/{game.id}/hint").response.json["message"]
    game.press("enter 6 8 8 p 3")
    page = host.get(f"/evening/{game.id}/hint")
    assert "Hint for East’s first hand Double. You will win" in page.text
    assert [element["tag"] for element in page.elements].count("rect") == 3


def test_the_coach_waits_for_the_payout_and_puts_the_costliest_mistake_first(host, start):
    game = start("North East South West")
    game.press("enter 7 t 6 s 5 6 s t 7 s")
    assert not coached(host, game)
    assert not host.get(f"/evening/{game.id}/view").response.json["may_coach"]
    game.press("a")
    text = coached(host, game)
    assert text.index("South Stood on 5, 6 against 7. Best was to double.") < text.index("East Stood on 10, 6")
    assert "West Stood on 10, 7 against 7. Well played, just unlucky." in text
    assert host.get(f"/evening/{game.id}/view").response.json["may_coach"]
    game.press("enter")
    assert not coached(host, game)


def test_only_those_who_asked_are_coached(host, start):
    game = start()
    game.play("7 t 6 s t 5 s t")
    assert ["Stood on 10, 6" in coached(host, game, query) for query in ("for=2", "for=3", "table&for=2")] == [
        True,
        False,
        False,
    ]


def test_a_lucky_mistake_is_still_one_and_a_good_win_needs_no_remark(host, start):
    game = start()
    game.play("7 t 6 s t t s 9 t")
    assert "It won this time. Best was to take a card." in coached(host, game, "for=2")
    assert coached(host, game, "for=3") == "The coach has nothing to add this round."
    game.do(do.Void(1))
    assert not coached(host, game)
