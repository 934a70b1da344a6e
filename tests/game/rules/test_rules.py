from decimal import Decimal

import pytest

from companion.game.presets import PRESETS, parse_rules, spell_rules
from companion.game.refusal import Reason
from companion.game.rules import HOUSE_RULES, Rules
from companion.words.setup.rules import sentence
from tests.support.positions import refusal_of


def differences(rules):
    return {f"{key}={value}" for key, value in spell_rules(rules).items() if value != spell_rules(Rules())[key]}


def test_the_defaults():
    specified = """
        decks=auto shuffle=each_round dealer_hits_soft_17=false peek=true blackjack_pays=3:2 blackjack_tie=push
        ties=push double_on=any double_after_split=true split_on=value max_hands=4 resplit_aces=false
        hit_split_aces=false surrender=false insurance=false five_card_win=false scoring=chips starting_chips=50
        min_stake=1 max_stake=5 odd_chips=carry bank=house rotate_every=5 rotate_on_blackjack=false rounds=0
        buy_in=0 currency=usd five_card_pays=1:1 draw_on_soft_21=false three_sevens=none double_for_less=false
        up_card=true dealer_draws=to_17 min_stand=0 dealer_five_cards=false dealer_collects_double=false
        split_blackjack=false buying=false spots=1 words=blackjack stars=0
    """
    assert {f"{key}={value}" for key, value in spell_rules(parse_rules({})).items()} == set(specified.split())


def test_the_presets():
    specified = {
        "family": "",
        "simple": "peek=false blackjack_tie=dealer double_on=none split_on=rank max_hands=2",
        "kitchen": "double_on=none max_hands=1 scoring=points stars=10",
        "casino": "decks=6 shuffle=when_low dealer_hits_soft_17=true surrender=true insurance=true",
        "money": "bank=dealer buy_in=10",
        "pontoon": "up_card=false dealer_draws=freely min_stand=15 five_card_win=true blackjack_pays=2:1 "
        "five_card_pays=2:1 blackjack_tie=dealer ties=dealer double_on=none buying=true split_on=rank "
        "resplit_aces=true hit_split_aces=true split_blackjack=true draw_on_soft_21=true dealer_five_cards=true "
        "dealer_collects_double=true bank=dealer rotate_every=0 rotate_on_blackjack=true words=pontoon",
    }
    found = {name: differences(parse_rules({"preset": name})) for name in PRESETS}
    assert found == {name: set(keys.split()) for name, keys in specified.items()}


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
        ("min_stand", 18),
        ("buy_in", "-1"),
        ("buy_in", "1e3"),
        ("currency", "euro"),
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
    for key, rule in HOUSE_RULES.items():
        values = list(rule.options) or [rule.lowest, 7]
        assert key == "currency" or len({sentence(key, value) for value in values}) == len(values), key


def test_money_may_be_typed_with_a_comma_and_in_any_case():
    assert parse_rules({"buy_in": " 7,50", "currency": "eur"}) == Rules(buy_in=Decimal("7.5"), currency="EUR")


def test_a_rule_that_cannot_apply_is_not_in_force():
    assert not {"split_on", "insurance", "five_card_pays", "currency"} & set(PRESETS["kitchen"].keys_in_force())
    assert not {"insurance", "dealer_hits_soft_17", "double_for_less"} & set(PRESETS["pontoon"].keys_in_force())
