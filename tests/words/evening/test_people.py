import pytest

from companion.evening import actions as do
from companion.words.evening.events import tell


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("", "Type a name"),
        ("\u200b", "Type a name"),
        ("\u3164", "Type a name"),
        ("\ufe0f", "Type a name"),
        ("\u202e", "Type a name"),
        ("Sou\u200bth", "both"),
        ("x" * 31, "30"),
        ("SOUTH", "both"),
        ("Ｓouth", "both"),
    ],
)
def test_a_name_is_visible_short_and_nobody_elses(start, name, words):
    game = start()
    assert words in game.refused(do.Join(name, 1)).refusal
    assert words in game.refused(do.Rename(1, name)).refusal


def test_the_history_uses_todays_names(start):
    game = start()
    game.do(do.Buy(2, 5), do.Rename(2, "Orient"))
    assert tell(game.table, game.story[0][1]) == "Orient buys 5 more chips."


@pytest.mark.parametrize(("name", "order"), [("Ann\u202e", "Pay Ann 12"), ("דן", "Pay \u2068דן\u2069 12")])
def test_no_name_turns_an_amount_round(start, name, order):
    game = start(f"North {name}", min_stake=12, max_stake=12)
    game.rounds("+")
    assert game.said == [order]
