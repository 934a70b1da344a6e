import re
from dataclasses import replace
from html import unescape

import pytest

from companion.game.presets import PRESETS, parse_rules
from companion.game.rules import Rules
from companion.store.evenings import catalogue
from companion.words.setup.questions import QUESTIONS, follow


def tap(host, page, label):
    links = re.findall(r'href="([^"]+)">([^<]+)</a>', page.response.text)
    return host.read(next(unescape(address) for address, text in links if text.startswith(label)))


def answer(host, *labels, query=""):
    page = host.read(f"/questions?player_1=North&player_2=East&{query}")
    for label in labels:
        page = tap(host, page, label)
    return page


def started(host, db, page):
    host.send(page.form(player_1="North"))
    return catalogue.newest_first(db)[0].table.rules


def test_the_answers_end_in_a_rule_set_with_the_names_and_stakes_kept(host, db):
    labels = "“Hit”", "No, both", "Whenever", "The dealer", "The dealer", "20", "No", "Yes, once", "I win d", "Never"
    assert started(host, db, answer(host, *labels, query="max_stake=20")) == Rules(
        up_card=False,
        dealer_draws="freely",
        bank="dealer",
        ties="dealer",
        blackjack_tie="dealer",
        blackjack_pays="2:1",
        double_on="none",
        max_hands=2,
        five_card_win=True,
        five_card_pays="2:1",
        rotate_every=0,
        max_stake=20,
    )


def test_twist_leads_to_pontoon_in_its_own_words(host, db):
    page = answer(host, "“Twist”")
    assert "banker’s cards" in page.text
    assert started(host, db, tap(host, page, "Skip")) == PRESETS["pontoon"]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("sure", [True, False])
def test_skipping_the_rest_keeps_the_game(host, db, preset, sure):
    first = "Not sure" if not sure else "“Twist”" if preset == "pontoon" else "“Hit”"
    rules = started(host, db, answer(host, first, "Skip", query=f"preset={preset}"))
    assert replace(rules, currency=PRESETS[preset].currency) == PRESETS[preset]


def test_only_the_rules_that_were_asked_about_change(host, db):
    page = answer(host, "“Hit”", "No, both", "Skip", query="preset=casino&blackjack_pays=6:5&rotate_every=3")
    expected = {"preset": "casino", "blackjack_pays": "6:5", "rotate_every": 3, "up_card": False}
    rules = started(host, db, page)
    assert all(getattr(rules, key) == getattr(parse_rules(expected), key) for key in rules.keys_in_force())


def test_an_answer_that_is_true_of_the_rules_leaves_them_alone():
    rules = parse_rules({"preset": "simple", "max_hands": 3, "rotate_every": 3})
    replies = dict.fromkeys((question.key for question in QUESTIONS), "usual")
    assert follow(replies | {"tie": "nobody", "pair": "again", "deal": "count"}, rules).rules == rules


def test_twist_keeps_the_tables_own_rules(host, db):
    page = answer(host, "“Twist”", "Skip", query="max_stake=20&max_hands=2")
    assert started(host, db, page) == replace(PRESETS["pontoon"], max_stake=20, max_hands=2)


def test_a_mistyped_rule_comes_back_as_it_was_typed(host):
    page = answer(host, "“Hit”", "Skip", query="max_stake=2o")
    assert (page.faulty_fields, page.form(player_1="North").fields["max_stake"]) == (["max_stake"], "2o")


def test_back_takes_one_answer_away(host, db):
    page = answer(host, "“Hit”", "No, both", "Whenever", "Back", "Not sure", "Skip")
    assert started(host, db, page) == replace(Rules(), up_card=False)


def test_a_game_for_points_is_not_asked_about_stakes():
    progress = follow(
        {"game": "blackjack", "shows": "yes", "draws": "any17", "pays": "points", "tie": "nobody"}, Rules()
    )
    assert progress.waiting[0].key == "raise"
    assert "buy" not in progress.waiting[0].answers_under(progress.rules)


def test_every_answer_is_on_offer_at_the_usual_table():
    assert all(question.answers_under(Rules()) == question.answers for question in QUESTIONS)
