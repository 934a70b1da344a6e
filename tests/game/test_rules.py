import pytest

from companion.game.presets import PRESETS, parse_rules, spell_rules
from companion.game.refusal import Reason
from companion.game.rules import HOUSE_RULES, Rules
from tests.game.positions import refusal_of


def differences(rules):
    return " ".join(f"{key}={value}" for key, value in spell_rules(rules).items() if value != spell_rules(Rules())[key])


def test_the_defaults():
    assert " ".join(f"{key}={value}" for key, value in spell_rules(parse_rules({})).items()) == (
        "decks=auto shuffle=each_round dealer_hits_soft_17=false peek=true blackjack_pays=3:2 blackjack_tie=push "
        "ties=push double_on=any double_after_split=true split_on=value max_hands=4 resplit_aces=false "
        "hit_split_aces=false surrender=false insurance=false five_card_win=false scoring=chips starting_chips=50 "
        "min_stake=1 max_stake=5 odd_chips=carry bank=house rotate_every=5 rotate_on_blackjack=false rounds=0"
    )


def test_the_presets():
    assert {name: differences(parse_rules({"preset": name})) for name in PRESETS} == {
        "family": "",
        "simple": "peek=false blackjack_tie=dealer double_on=none split_on=rank max_hands=2",
        "kitchen": "double_on=none max_hands=1 scoring=points",
        "casino": "decks=6 shuffle=when_low dealer_hits_soft_17=true surrender=true insurance=true",
    }


def test_a_key_overrides_the_preset_wherever_it_stands():
    rules = parse_rules({"decks": 2, "preset": "casino"})
    assert (rules.decks, rules.surrender) == (2, True)


def test_changes_may_start_from_rules_in_use():
    assert parse_rules({"decks": 2}, base=Rules(ties="dealer")) == Rules(decks=2, ties="dealer")


def test_values_are_read_from_json_or_from_text_in_any_case():
    expected = Rules(decks=2, peek=False, max_stake=1_000_000, rotate_every=0)
    assert parse_rules({"decks": 2, "peek": False, "max_stake": 1_000_000, "rotate_every": 0}) == expected
    assert parse_rules({"Decks": " 2", "PEEK": "False", "max_stake": "1000000", "rotate_every": "0"}) == expected


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("preset", "vegas"),
        ("decks", 0),
        ("decks", 9),
        ("decks", True),
        ("peek", 1),
        ("peek", None),
        ("max_hands", 5),
        ("blackjack_pays", "7:5"),
        ("min_stake", 0),
        ("min_stake", 6),
        ("max_stake", 2.5),
        ("max_stake", 1_000_001),
        ("starting_chips", "9" * 5000),
        ("rounds", -1),
        ("rounds", "²"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_value_is_refused_briefly_and_names_its_field(key, value):
    refused = refusal_of(parse_rules, {key: value})
    assert (refused.reason, refused.field) == (Reason.BAD_INPUT, key)
    assert len(refused.message) < 120


def test_a_misspelt_rule_gets_a_suggestion():
    assert refusal_of(parse_rules, {"insurence": True}).message.endswith("Did you mean insurance?")


def test_rules_made_in_code_are_checked_too():
    assert refusal_of(Rules, ties="player").message == "ties must be one of push, dealer, not 'player'."


def test_every_value_of_a_rule_has_a_sentence_of_its_own():
    for rule in HOUSE_RULES.values():
        values = list(rule.options) or [rule.lowest, 7]
        assert len({rule.sentence(value) for value in values}) == len(values), rule.label
