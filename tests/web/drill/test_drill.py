"""The drill, as a browser without its script would play it."""

from urllib.parse import urlencode

import pytest

from companion.evening import actions as do
from companion.evening.demo import drill
from companion.game.positions import parse_position
from companion.game.presets import PRESETS
from companion.odds import questions
from companion.odds.answers import NEARLY_EQUAL
from companion.odds.teaching import coach
from tests.support.founding import found
from tests.support.routes import contents

TWO_MISTAKES = "6 t 6 5 5 6 s t t"  # against a 6, East draws on 16 and South stands on 11


class Learner:
    def __init__(self, visitor, address, rules=PRESETS["family"]):
        self.visitor, self.rules, self.page = visitor, rules, visitor.read(address)

    @property
    def keys(self):
        return [
            each["value"] for each in self.page.elements if "move" in each.get("class", "").split() and each["value"]
        ]

    @property
    def hand(self):
        return parse_position(self.keys[0].partition("-")[0]) if self.keys else None

    def press(self, name, value, seconds=0):
        fields = [(each["name"], each["value"]) for each in self.page.elements if each["tag"] == "input"]
        self.page = self.visitor.read(f"{self.page.path}?{urlencode([*fields, (name, value), ('seconds', seconds)])}")
        return self.page.text

    def play(self, rightly=True, seconds=0):
        """Answers with the analyser's best or worst move, and goes on. Gives the hand and what was said of it."""
        hand = self.hand
        if hand.cards:
            advice = coach.advise(hand.to_decide(self.rules))[0 if rightly else -1]
            move = f"{advice.play}{advice.amount or ''}"
        else:
            move = "no_insurance" if rightly else "insure"
        assert f"{hand}-{move}" in self.keys
        said = self.press("answer", f"{hand}-{move}", seconds)
        self.press("next", 1, seconds)
        return hand, said


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_has_a_drill_that_agrees_with_the_analyser_and_stores_nothing(host, db, preset):
    host.read("/")
    before, learner = contents(db), Learner(host, f"/drill?preset={preset}&seed=1", PRESETS[preset])
    played = [learner.play(seconds=10 * number) for number in range(1, 13)]
    assert all("Right!" in said and "Compare the moves" in said for _, said in played)
    assert len({hand.points for hand, _ in played}) == 12
    assert "12 of 12 hands right at the first try" in learner.page.text
    assert "Worth remembering" in learner.page.text
    assert contents(db) == before


@pytest.mark.parametrize("preset", ["family", "kitchen", "casino", "pontoon"])
def test_every_hand_is_a_clear_decision_and_no_one_key_wins_the_drill(preset):
    rules, answers, best = PRESETS[preset], (), []
    while len(answers) < 20 and (hand := (so_far := drill.Drill(rules, answers=answers, seed=3)).next_hand):
        first, second = so_far.hint(hand).options[:2]
        assert first.value - second.value >= NEARLY_EQUAL
        answers, best = (*answers, drill.Answer(hand, first.play, first.amount)), [*best, first.play]
    assert len(best) == 20
    assert max(map(best[:15].count, best)) <= 10


def test_the_usual_stumbling_blocks_come_before_the_rare_ones():
    hands = [each.examples[0] for each in questions.common_decisions(PRESETS["family"])]
    ranked = [(hand.hand.total.points, hand.up_card) for hand in hands]
    assert {(12, "10"), (16, "5"), (11, "6")} <= set(ranked[:15])
    assert not any(total == 20 for total, _ in ranked)


def test_a_missed_hand_comes_back_after_two_others_and_is_remembered(host):
    learner = Learner(host, "/drill?seed=1&first=10.6v6")
    missed, said = learner.play(rightly=False)
    assert "There is a better move. Stand." in said
    assert missed not in [learner.play()[0] for _ in range(2)]
    assert (learner.hand, "one that you missed" in learner.page.text) == (missed, True)
    learner.play(seconds=drill.SECONDS)
    assert "2 of 3 hands right" in learner.page.text
    assert learner.page.text.count("Compare the moves") == 1
    assert "With a 6 up the dealer goes over" in learner.page.text


def test_a_hand_missed_as_time_runs_out_comes_back_once_and_opens_the_next_drill(host):
    learner = Learner(host, "/drill?seed=1")
    known = learner.play()[0]
    first, second = (learner.play(rightly=False, seconds=drill.SECONDS)[0] for _ in range(2))
    assert (first, learner.hand) == (second, None)
    again = next(each["href"] for each in learner.page.elements if "primary" in each.get("class", ""))
    learner = Learner(host, f"/drill{again}")
    assert learner.play()[0] == first
    assert learner.hand not in (known, first)


def test_a_nearly_equal_move_is_no_miss(host):
    learner = Learner(host, "/drill?seed=1&decks=6&first=10.6v10")
    assert "Good enough!" in learner.press("answer", "10.6v10-stand")


def test_it_is_under_the_rules_in_the_query(host):
    def verdict(query):
        return Learner(host, f"/drill?seed=1&first=A.8v6&decks=6&{query}").press("answer", "A.8v6-stand")

    assert "Right!" in verdict("")
    assert "Right!" not in verdict("dealer_hits_soft_17=true")
    text = host.read("/drill?preset=pontoon&seed=1&first=A.2").text
    assert all(word in text for word in ("Banker", "Twist", "Stick", "Buy for 4"))


def test_it_starts_with_a_persons_own_mistakes_costliest_first(host, start):
    game = start()
    game.play("9 t 9 s 4 4 s t")
    game.play(TWO_MISTAKES)
    path = f"/evening/{game.id}/drill"
    offered = [each["href"] for each in host.read(path).elements if "person=" in each.get("href", "")]
    assert offered == [f"{path}?person=2", f"{path}?person=3"]
    south = Learner(host, offered[1])
    assert "went wrong before" in south.page.text
    assert [str(south.play()[0]) for _ in range(2)] == ["5.6v6", "4.4v9"]
    assert "went wrong before" not in south.page.text


def test_a_member_of_a_group_drills_the_mistakes_of_past_evenings(host, start, db):
    game = start()
    game.play(TWO_MISTAKES)
    game.do(do.End())
    assert str(Learner(host, f"/group/{found(db, like=game).id}/drill?name=east").hand) == "10.6v6"


def test_a_change_of_rules_during_a_drill_drops_what_no_longer_applies(host, start):
    game = start()
    learner = Learner(host, f"/evening/{game.id}/drill?seed=1&first=5.6v6")
    learner.press("answer", "5.6v6-double")
    game.do(do.ChangeRules({"double_on": "none"}))
    assert "What would you do?" in learner.press("next", 1)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("deks=2", "decks"),
        ("preset=poker", "poker"),
        ("seed=1&answer=nonsense", "Start a new one"),
        ("seed=1&answer=10.6v6-fold", "Start a new one"),
        ("seed=1&first=10.zzv6", "zz"),
        ("seed=1" + "&answer=10.6v6-hit" * 101, "Start a new one"),
    ],
    ids=lambda text: text[:28],
)
def test_a_bad_address_is_refused_by_name(host, query, named):
    page = host.get(f"/drill?{query}")
    assert (page.status, named in page.text) == (400, True)


def test_a_device_that_is_not_paired_needs_a_watch_link(tablet):
    assert tablet.get("/drill").status == 403
