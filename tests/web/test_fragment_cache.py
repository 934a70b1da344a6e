import re

from companion.evening.demo import sample
from companion.store.evenings import catalogue
from companion.web import fragment_cache
from companion.words.table import felt

EVENINGS = [
    ("North East South", "en", {"preset": "casino", "spots": 2}),
    ("South North East West Window Door Sofa", "en", {"preset": "family", "max_stake": 20}),
    ("North East South", "en", {"preset": "casino", "words": "pontoon"}),
    ("North East South", "de", {"preset": "kitchen"}),
    ("North East South", "de", {"preset": "casino"}),
]


def test_a_table_drawn_from_remembered_pieces_is_the_table_drawn_afresh(host, start, monkeypatch):
    is_fresh, kept = [False], fragment_cache._drawn
    monkeypatch.setattr(fragment_cache, "_drawn", lambda *facts: (kept.__wrapped__ if is_fresh[0] else kept)(*facts))

    def drawn(address, afresh):
        is_fresh[0] = afresh
        return re.sub(r'"csrf_token" value="[^"]*"', "", host.request("GET", address).json["html"])

    for names, code, rules in EVENINGS:
        game = start(names, "cards", **rules)
        pages = (f"/evening/{game.id}", f"/watch/{catalogue.find(game.db, game.id).watch_token}")
        for action in sample.play(game.table, 1, seed=1):
            game.do(action)
            for address in (f"{page}/view?lang={code}" for page in pages):
                assert drawn(address, afresh=False) == drawn(address, afresh=True)


def test_a_card_has_only_its_own_seat_drawn_again(host, start, monkeypatch):
    game = start("North East South West")
    game.press("enter 6 2 3")
    host.read(f"/evening/{game.id}/view")
    game.press("2")
    asked_about, holding = [], felt.holding
    monkeypatch.setattr(felt, "holding", lambda rules, hand: asked_about.append(hand.cards) or holding(rules, hand))
    host.read(f"/evening/{game.id}/view")
    assert asked_about == [("2", "3", "2")]
