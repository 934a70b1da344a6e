from companion.evening import sample
from companion.web import remembering

EVENINGS = [
    ("North East South", "en", {"preset": "casino", "spots": 2}),
    ("South North East West Window Door Sofa", "en", {"preset": "family", "max_stake": 20}),
    ("North East South", "en", {"preset": "casino", "words": "pontoon"}),
    ("North East South", "de", {"preset": "kitchen"}),
    ("North East South", "de", {"preset": "casino"}),
]


def test_a_table_drawn_from_remembered_pieces_is_the_table_drawn_afresh(host, start, monkeypatch):
    is_fresh, place_for = [False], remembering._place_for
    monkeypatch.setattr(remembering, "_place_for", lambda *key: [] if is_fresh[0] else place_for(*key))

    def drawn(address, afresh):
        is_fresh[0] = afresh
        return host.request("GET", address).json["html"]

    for names, code, rules in EVENINGS:
        game = start(names, "cards", **rules)
        address = f"/evening/{game.id}/view?lang={code}"
        for action in sample.play(game.table, 1, seed=1):
            game.do(action)
            assert drawn(address, afresh=False) == drawn(address, afresh=True)
