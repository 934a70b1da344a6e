import pytest

from companion.game.presets import PRESETS
from companion.game.rules import Rules
from companion.words.verdict import edge_sentence, verdict


def test_the_edge_is_put_in_plain_words():
    assert verdict(Rules(decks=6)).sentence == "The dealer wins about 4 chips in every 1,000 staked."
    assert verdict(Rules()).sentence == "The players win about 2 chips in every 1,000 staked."
    assert "about 1 chip in" in edge_sentence(Rules(), 0.001)
    assert "as good as even" in edge_sentence(Rules(), -0.0004)


@pytest.mark.parametrize("name", PRESETS)
def test_no_preset_is_warned_against(name):
    assert verdict(PRESETS[name].rules).warning == ""


def test_a_warning_names_the_choice_most_to_blame_and_its_cost():
    rules = Rules(ties="dealer", blackjack_pays="6:5")
    cost = 10 * (verdict(rules).edge_percent - verdict(Rules(blackjack_pays="6:5")).edge_percent)
    assert f"“Other ties: the dealer wins” alone costs the players about {cost:.0f} chips" in verdict(rules).warning


def test_a_tilt_to_the_players_is_warned_of_too():
    assert "favour the players. “Blackjack pays: 2 to 1”" in verdict(Rules(blackjack_pays="2:1")).warning


def test_points_are_never_called_chips():
    found = verdict(Rules(scoring="points", ties="dealer", blackjack_pays="1:1"))
    assert "Other ties" in found.warning
    assert not any(word in found.sentence + found.warning for word in ("chip", "stake"))
