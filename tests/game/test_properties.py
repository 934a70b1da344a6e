"""What holds for any rules and any taps, by cards and by totals."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.game import mending, orders, referee, replay
from companion.game.cards import Card
from companion.game.mending import Spot
from companion.game.moves import MOVES, Declared
from companion.game.payout import explain, settle
from companion.game.presets import parse_rules, spell_rules
from companion.game.refusal import Refused
from companion.game.round import Phase
from tests.game.oracle import expected_net
from tests.strategies import play_out, played_rounds, rules


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


@examples(50)
@given(rules())
def test_rules_survive_being_spelled_out(table):
    assert parse_rules(spell_rules(table)) == table


@examples(50)
@given(played_rounds())
def test_a_move_is_accepted_exactly_when_it_is_listed(states):
    for round in states:
        accepted = []
        for move in MOVES.values():
            with suppress(Refused):
                assert referee.play(round, move) != round
                accepted.append(move)
        assert referee.legal_moves(round) == accepted
        assert bool(accepted) == (round.phase is not Phase.OVER)


@examples(200)
@given(played_rounds())
def test_nobody_risks_or_loses_more_than_they_hold(states):
    for round in states:
        for seat in round.seats:
            stakes = sum(seat.stake * (1 + hand.doubled) for hand in seat.hands) + seat.insured * seat.stake / 2
            assert seat.chips is None or stakes <= seat.chips
    for seat, result in zip(states[-1].seats, settle(states[-1]), strict=True):
        assert seat.chips is None or result.insurance + sum(hand.net for hand in result.hands) >= -seat.chips


@examples(400)
@given(played_rounds())
def test_every_round_ends_and_pays_as_the_table_says(states):
    round = states[-1]
    assert [result.net for result in settle(round)] == [expected_net(round, seat) for seat in round.seats]


@examples(100)
@given(played_rounds())
def test_every_state_has_an_order_and_every_result_a_reason(states):
    for round in states:
        assert orders.order(round)
        assert orders.aside(round) == "" or orders.aside(round).startswith(("East", "South", "West"))
    over = states[-1]
    assert all(explain(over, seat, result) for seat, result in zip(over.seats, settle(over), strict=True))


@examples(400)
@given(played_rounds())
def test_a_finished_round_replays_to_the_same_result(states):
    round = states[-1]
    assert settle(replay.finished(round)) == settle(round)
    steps = replay.steps(round)
    assert steps[0].before == states[0]
    assert all(referee.allows(step.before, step.move) for step in steps)


@examples(200)
@given(played_rounds())
def test_a_round_in_play_replays_to_the_same_position(states):
    for round in states[:-1]:
        again = replay.in_play(round)
        assert (again.phase, again.turn, again.dealer) == (round.phase, round.turn, round.dealer)
        assert _lying_on_the_table(again) == _lying_on_the_table(round)


def _lying_on_the_table(round):
    """Two split aces that stood replay as having ended by themselves, once the seat can split no more."""
    return [
        replace(seat, hands=tuple(replace(hand, stood=False) if hand.is_split_ace else hand for hand in seat.hands))
        for seat in round.seats
    ]


@examples(300)
@given(played_rounds(), st.randoms(use_true_random=True))
def test_mending_refuses_or_leaves_a_round_that_can_be_finished(states, random):
    round = random.choice(states[len(states) // 2 :])
    for _ in range(4):
        try:
            round = _mend_at_random(round, random)
        except Refused:
            continue
        rest = play_out(round, random)
        assert settle(replay.finished(rest[-1])) == settle(rest[-1])
        assert [result.net for result in settle(rest[-1])] == [expected_net(rest[-1], seat) for seat in rest[-1].seats]
        round = random.choice(rest)


def _mend_at_random(round, random):
    hands = [(None, 0, round.dealer)]
    hands += [(s, h, hand) for s, seat in enumerate(round.seats) for h, hand in enumerate(seat.hands)]
    spot = random.choice([Spot(s, h, card) for s, h, hand in hands for card in range(len(hand.cards) or 1)])
    kind = random.random()
    if kind < 0.15:
        return mending.change_stake(round, random.randint(-1, 3), random.randint(0, 9))
    if round.by_totals:
        return mending.change_total(round, spot, random.choice(list(Declared)))
    if kind < 0.5:
        return mending.insert_stand(round, spot)
    return mending.change_card(round, spot, random.choice([None, None, Card.ACE, *Card]))
