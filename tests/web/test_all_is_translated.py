"""Every page, in the made-up language, has no English left in it."""

import pytest

from companion.evening import actions as do
from companion.game.moves import WayOfEntry
from tests.support import made_up_language
from tests.support.routes import routes
from tests.support.visitor import Visitor

NAMES = "Север Восток Юг"
EVENINGS = {
    "casino": ("enter 8 t 6 k 9 9 p 5 k t s t", "enter a 1"),
    "money": ("enter 8 a k t 2 s t", "enter 9 t 6"),
    "kitchen": ("enter 8 a k t 2 s t", "enter 9 t 6"),
    "pontoon": ("enter 2 3 y 4 2 5 t 7 s 9 9 s", "enter 2 3"),
}
FOR_PROGRAMS = ("static", "past_evenings.export", "state.as_json")


@pytest.mark.parametrize("preset", EVENINGS)
def test_no_sentence_escapes_the_catalogue(made_up_app, start, preset):
    game, visitor, found = start(NAMES, preset=preset), Visitor(made_up_app), {}
    visitor.get(f"/?lang={made_up_language.CODE}")
    whole_round, half_a_round = EVENINGS[preset]
    steps = [
        lambda: game.press(whole_round),
        lambda: game.press(half_a_round),
        lambda: game.do(do.Misdeal(), do.Void(1), do.Restore(1), do.Join("Запад", 1), do.SetEntry(WayOfEntry.RESULTS)),
        lambda: game.do(do.ChangeRules({"spots": "2", "decks": "4"}), do.Key("w"), do.Key("enter"), do.End()),
    ]
    for step in steps:
        step()
        for endpoint, path in routes(made_up_app, game, "GET").items():
            if endpoint not in FOR_PROGRAMS:
                page = visitor.get(f"{path}?preset={preset}" if endpoint.startswith("sheets") else path)
                assert page.status != 500, endpoint
                found.setdefault(endpoint, set()).update(made_up_language.english_in(page.text))
    assert len(found) > 30
    assert {endpoint: words for endpoint, words in found.items() if words} == {}


def test_the_check_sees_english():
    assert made_up_language.english_in(
        f"{made_up_language.translated('Pay %(name)s') % {'name': 'Юг'}} for a bust"
    ) == [
        "a",
        "bust",
        "for",
    ]
