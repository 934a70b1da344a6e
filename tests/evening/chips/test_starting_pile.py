from dataclasses import replace

import pytest

from companion.evening.chips import starting_pile
from companion.game.presets import PRESETS


@pytest.mark.parametrize(
    ("preset", "changes", "people", "pile"),
    [
        ("money", {}, 2, 50),
        ("money", {}, 4, 100),
        ("money", {}, 6, 200),
        ("money", {}, 10, 250),
        ("money", {"spots": 2}, 10, 500),
        ("money", {"max_stake": 20}, 4, 400),
        ("pontoon", {}, 10, 400),
        ("money", {"max_stake": 1_000_000}, 10, 1_000_000),
    ],
)
def test_the_pile_grows_with_what_a_dealer_may_have_to_pay(preset, changes, people, pile):
    assert starting_pile.suggested(replace(PRESETS[preset], **changes), people) == pile


def test_only_a_dealer_who_banks_can_be_short():
    assert [starting_pile.is_short(PRESETS[preset], 6) for preset in ("money", "family")] == [True, False]
    assert not starting_pile.is_short(PRESETS["money"], 3)
