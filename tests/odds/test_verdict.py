import pytest

from companion.game.presets import PRESETS
from companion.game.rules import Rules
from companion.odds.rule_effects import edge_of, effects
from companion.words.setup.verdict import edge_sentence, rule_worths, verdict


def test_the_edge_is_put_in_plain_words():
    assert verdict(Rules(decks=6)).sentence == "The dealer wins about 4 chips in every 1,000 staked."
    assert verdict(Rules()).sentence == "The players win about 2 chips in every 1,000 staked."
    assert "about 1 chip in" in edge_sentence(Rules(), 0.001)
    assert "as good as even" in edge_sentence(Rules(), -0.0004)


@pytest.mark.parametrize("name", PRESETS)
def test_no_preset_is_warned_against(name):
    assert verdict(PRESETS[name]).warning == ""


def test_a_warning_names_the_choice_most_to_blame_and_its_cost():
    rules = Rules(ties="dealer", blackjack_pays="6:5")
    cost = 1000 * (edge_of(rules, 2) - edge_of(Rules(blackjack_pays="6:5"), 2))
    assert f"“Other ties: The dealer wins” alone costs the players about {cost:.0f} chips" in verdict(rules).warning


def test_a_tilt_to_the_players_is_warned_of_too():
    assert "favour the players. “Blackjack pays: 2:1”" in verdict(Rules(blackjack_pays="2:1")).warning


def test_points_are_never_called_chips():
    found = verdict(Rules(scoring="points", ties="dealer", blackjack_pays="1:1"))
    assert "Other ties" in found.warning
    assert not any(word in found.sentence + found.warning for word in ("chip", "stake"))


def test_a_bank_that_goes_round_evens_out():
    assert verdict(Rules(bank="dealer")).notes == ("The bank goes round the table, so this evens out.",)
    assert "does not even out" in verdict(Rules(bank="dealer", rotate_every=0)).notes[0]
    assert verdict(Rules()).notes == ()


def test_a_free_dealer_is_said_to_be_assumed_to_draw_to_17():
    assert "assumes that the dealer draws to 17" in verdict(Rules(dealer_draws="freely")).notes[0]


def test_each_changed_rule_has_its_worth_and_the_weightiest_leads():
    rules = Rules(blackjack_pays="2:1", dealer_hits_soft_17=True, max_stake=9, five_card_pays="2:1")
    pays, soft_17 = rule_worths(rules)
    assert pays.rule == "Blackjack pays: 2:1"
    assert pays.sentence == "Gives the players about 23 chips in every 1,000 staked."
    assert soft_17.sentence == "Costs the players about 2 chips in every 1,000 staked."
    without = edge_of(Rules(blackjack_pays="2:1"), 2)
    assert dict(effects(rules, 2))[soft_17.key] == pytest.approx(edge_of(rules, 2) - without)


def test_decks_are_measured_against_what_the_table_would_use():
    assert [worth.key for worth in rule_worths(Rules(decks=2), people=3)] == ["decks"]
    assert rule_worths(Rules(decks=2), people=6) == rule_worths(Rules(), people=6) == []
