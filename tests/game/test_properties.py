"""What holds for any rules and any taps, in every way of entry."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.evening.chips.bank import reach
from companion.game import mending, referee, replay
from companion.game.cards import Card
from companion.game.moves import DEALER, Decision, Declared
from companion.game.payout import settle
from companion.game.presets import parse_rules, spell_rules
from companion.game.refusal import Refused
from companion.game.round import Phase
from companion.words.refusals import say_of
from tests.support.positions import NAMES, aside, prompt, reasons
from tests.support.second_opinions import oracle
from tests.support.strategies import every_move, play_out, played_rounds, rules


def examples(count):
    return settings(
        max_examples=count, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


def nets_by_person(round):
    nets = dict.fromkeys(round.players, 0)
    for seat, result in zip(round.seats, settle(round), strict=True):
        nets[seat.person] += result.net
    return nets


@examples(50)
@given(rules())
def test_rules_survive_being_spelled_out(table):
    assert parse_rules(spell_rules(table)) == table


def test_the_referee_accepts_just_the_decisions_that_the_rules_allow():
    met = Counter()

    @examples(250)
    @given(played_rounds())
    def check(states):
        for round in states:
            if round.by_cards and round.phase is Phase.PLAYERS and not round.opening:
                seat, hand = round.seats[round.turn.seat], round.hand_at(round.turn)
                if len(hand.cards) >= 2 + hand.doubled + len(hand.bought):
                    decisions = (move for move in every_move(round) if isinstance(move, Decision))
                    accepted = {str(move) for move in decisions if referee.allows(round, move)}
                    assert accepted == oracle.open_decisions(round, seat, hand)
                    met.update(token.split("-")[0] for token in accepted)

    check()
    assert met.keys() == {"stand", "double", "split", "surrender", "buy"}


@examples(150)
@given(played_rounds())
def test_nobody_risks_more_than_they_hold_or_wins_more_than_the_banker_was_told(states):
    for round in states:
        for seat in round.seats:
            staked = sum(oracle.at_risk(other) for other in round.seats if other.person == seat.person)
            assert seat.chips is None or staked <= seat.chips
    for seat, result in zip(states[-1].seats, settle(states[-1]), strict=True):
        assert result.net - result.rounding <= reach(states[-1].rules) * seat.stake


@examples(400)
@given(played_rounds())
def test_every_round_ends_pays_as_the_table_says_and_replays_to_the_same_result(states):
    round = states[-1]
    assert nets_by_person(round) == oracle.expected_nets(round)
    assert settle(replay.finished(round)) == settle(round)
    assert all(referee.allows(step.before, step.move) for step in replay.steps(round))


@examples(40)
@given(played_rounds())
def test_every_state_refusal_and_result_has_its_words(states):
    for round in states:
        assert "%" not in prompt(round) + aside(round)
        for move in every_move(round):
            try:
                referee.play(round, move)
            except Refused as refusal:
                assert say_of(refusal, round.rules, NAMES)  # noqa: PT017
    assert all(reasons(states[-1]))


@examples(200)
@given(played_rounds())
def test_a_round_in_play_replays_to_the_same_position(states):
    for round in states[:-1]:
        again, unaimed = replay.in_play(round), replace(round, aim=None)
        assert _lying_on_the_table(again) == _lying_on_the_table(round)
        assert again.turn == unaimed.turn
        assert again.dealer.cards == round.dealer.cards


def _lying_on_the_table(round):
    """Two split aces that stood replay as having ended by themselves, once the seat can split no more."""

    def plain(hand):
        stale = hand.declared is Declared.NOT_BLACKJACK and not round.dealer.is_blackjack
        return replace(hand, stood=hand.stood and not hand.is_split_ace, declared=None if stale else hand.declared)

    return [replace(seat, hands=tuple(map(plain, seat.hands))) for seat in round.seats]


@examples(250)
@given(played_rounds(), st.randoms(use_true_random=True))
def test_mending_refuses_or_leaves_a_round_that_can_be_finished(states, random):
    round = random.choice(states[len(states) // 2 :])
    for _ in range(4):
        with suppress(Refused):
            round = _mend_at_random(round, random)
        rest = play_out(round, random)
        assert settle(replay.finished(rest[-1])) == settle(rest[-1])
        assert nets_by_person(rest[-1]) == oracle.expected_nets(rest[-1])
        round = random.choice(rest)


def _mend_at_random(round, random):
    place = random.choice([DEALER, *round.places()])
    index, kind = random.randrange(len(round.hand_at(place).cards) or 1), random.random()
    if kind < 0.1:
        return mending.change_stake(round, random.randint(-1, 3), random.randint(0, 9))
    if kind < 0.2:
        return random.choice([mending.clear, mending.change_insurance])(round, place.seat)
    if not round.by_cards:
        return mending.change_total(round, place, random.choice(list(Declared)))
    if kind < 0.5:
        return mending.insert_stand(round, place, len(round.hand_at(place).cards) - 1)
    return mending.change_card(round, place, index, random.choice([None, None, Card.ACE, *Card]))
