"""By results, marks are held to the dealer's hand as cards would be."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

from companion.game import marking, ranking, referee, replay
from companion.game.cards import Card, total_of
from companion.game.hand import Hand, Seat
from companion.game.moves import BuyCard, Call, Choice, Declared, Insure, WayOfEntry
from companion.game.payout import settle
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.round import Round
from tests.support import random_actions
from tests.support.positions import nets, play, refusal, refusal_of, then

PONTOON, CASINO = {"preset": "pontoon"}, {"preset": "casino"}
SEVENS = {"three_sevens": "3:1"}


def marked(taps, **table):
    return play(taps, entry="results", **{"players": 3} | table)


@pytest.mark.parametrize(
    ("taps", "rules", "fault"),
    [
        ("b lost won", CASINO, Fault.BEATEN_BY_BLACKJACK),
        ("lost pushed b", {}, Fault.BEATEN_BY_BLACKJACK),
        ("b lost d lost", CASINO, Fault.PLAYED_AFTER_PEEK),
        ("b lost p", CASINO, Fault.PLAYED_AFTER_PEEK),
        ("b lost r", CASINO, Fault.PLAYED_AFTER_PEEK),
        ("b lost =bust", PONTOON, Fault.PLAYED_AFTER_PEEK),
        ("b lost buy-2", PONTOON, Fault.PLAYED_AFTER_PEEK),
        ("b lost =three-sevens", SEVENS, Fault.PLAYED_AFTER_PEEK),
        ("dealer-five-cards lost won", PONTOON, Fault.BEATEN_BY_FIVE_CARDS),
        ("lost buy-2 buy-2 buy-2 won", PONTOON, Fault.BOUGHT_FIVE_CARDS),
        ("lost buy-2 buy-2 buy-2 dealer-bust", PONTOON, Fault.BOUGHT_FIVE_CARDS),
        ("lost pushed dealer-bust", {}, Fault.PUSH_AGAINST_BUST),
        ("lost pushed", {"ties": "dealer"}, Fault.TIES_LOSE),
        ("lost d lost dealer-bust", {"double_on": "9-11"}, Fault.LOW_DOUBLE_AGAINST_BUST),
        ("lost p =blackjack =three-sevens", SEVENS | {"split_blackjack": True}, Fault.NO_SUCH_PAIR),
        ("=three-sevens =three-sevens", SEVENS, Fault.MARKS_NEED_MORE_CARDS),
        (
            "i1 p p =blackjack =blackjack =blackjack =blackjack",
            {"split_blackjack": True, "insurance": True},
            Fault.MARKS_NEED_MORE_CARDS,
        ),
    ],
)
def test_marks_that_no_cards_could_produce_are_refused_naming_the_seat(taps, rules, fault):
    refused = refusal(marked(taps, **rules), "enter")
    assert (refused.fault, "South" in refused.message) == (fault, True)


@pytest.mark.parametrize(
    ("taps", "rules", "expected"),
    [
        ("=blackjack b", {}, [0, -2, -2]),
        ("b d lost p", {"peek": False}, [-4, -4, -2]),
        ("b amount-20", {}, [2, -2, -2]),
        ("won b dealer-stood", {}, [2, -2, -2]),
        ("b dealer-bust lost", {}, [-2, 2, 2]),
        ("dealer-five-cards =blackjack =bust =five-cards", PONTOON, [4, -2, -4]),
        ("everyone-lost", {}, [-2, -2, -2]),
        ("d won r everyone-lost", CASINO, [-4, -1, -2]),
    ],
)
def test_marks_that_fit_are_paid(taps, rules, expected):
    assert nets(marked(f"{taps} enter", **rules)) == expected


@pytest.mark.parametrize("taps", ["", "@2-1", "b dealer-stood"])
def test_a_round_in_which_nothing_was_said_is_never_settled(taps):
    assert refusal(marked(taps), "enter").fault is Fault.NOTHING_SAID


def test_the_dealer_cannot_be_bust_with_a_blackjack():
    refused = refusal_of(marking.close_as_bust, marked("b"))
    assert refused.message == "The dealer is marked “blackjack”, and cannot be bust as well."


@pytest.mark.parametrize(
    ("mark", "decision", "rules"),
    [("=blackjack", "d", {}), ("=blackjack", "p", {}), ("=blackjack", "buy-2", PONTOON), ("r", "d", CASINO)],
)
def test_a_decision_that_a_mark_rules_out_is_refused(mark, decision, rules):
    assert refusal(marked(f"{mark} @1-1", **rules), decision).fault is Fault.MARK_RULES_IT_OUT


def test_a_mark_stays_through_a_decision_that_fits_it():
    assert nets(marked("won @1-1 d  won @2-1 p won  enter")) == [4, 4, -2]


def test_what_is_said_after_the_marks_closed_is_checked_again():
    assert refusal(then(marked("won enter"), "b"), "enter").fault is Fault.BEATEN_BY_BLACKJACK


# An ace is up, so that any seat may have insured.
DEALERS_CARDS = {None: "A8", Declared.BUST: "A5KK", Declared.BLACKJACK: "AK", Declared.FIVE_CARDS: "A2AA5"}
RANKS = tuple(map(Card, "23456789KA"))
RESULTS = [Declared.WON, Declared.PUSHED, Declared.LOST]
MARKS = [
    *RESULTS * 2,
    *ranking.DECLARED_KINDS,
    *[Choice.DOUBLE, Choice.SPLIT, Declared.BLACKJACK] * 3,
    Choice.SURRENDER,
]


@cache
def hands_from(first):
    """One way to reach each total with each number of cards, and from a total that may always be doubled."""
    found = {}
    for count in range(1, 5):
        for rest in combinations_with_replacement(RANKS, count):
            for cards in ((first, *rest), (first, *reversed(rest))):
                if total_of(cards[:-1]).points < 21:
                    key = (
                        count,
                        count == 2 and total_of(cards[:2]).points in (10, 11),
                        total_of(cards).points,
                        cards == (Card.SEVEN,) * 3,
                    )
                    found.setdefault(key, cards)
    return list(found.values())


def standing_hand(first):
    """Cards that the other half of a split may end on under any rules."""
    return (first, Card.NINE) if first.points in (1, 8, 9, 10) else (first, Card.NINE, Card.EIGHT)


def is_told_by(rules, mark, dealers_mark, hand, dealer):
    """Whether the mark is true of these cards."""
    kind, net = ranking.kind_of(rules, hand), ranking.judge(rules, hand, dealer).net
    if mark.declared is Declared.LOST:
        return net < 0 and net == ranking.judge(rules, mark, dealers_mark).net
    if mark.declared in RESULTS:
        return kind is Kind.TOTAL and net == (mark.declared is Declared.WON)
    return kind is ranking.kind_of(rules, mark)


def is_playable(round):
    try:
        replay.finished(round)
    except Refused:
        return False
    return True


def cards_for(round, seat):
    """The seat as a round by cards that the referee accepts, or None if there are no such cards."""
    dealer = Hand(tuple(map(Card, DEALERS_CARDS[round.dealer.declared])))

    def dealt(*hands):
        return Round(round.rules, round.decks, (replace(seat, hands=hands),), dealer=dealer)

    def hand_for(mark, first):
        partners = [Hand(standing_hand(first), split=True)] * mark.split
        for cards in hands_from(first):
            hand = replace(mark, cards=cards, declared=None)
            if len(cards) < 2 + mark.doubled + len(mark.bought) or (mark.doubled and len(cards) > 3):
                continue
            if is_told_by(round.rules, mark, round.dealer, hand, dealer) and is_playable(dealt(hand, *partners)):
                return hand
        return None

    for first in map(Card, "87KA2"):
        hands = [hand_for(mark, first) for mark in seat.hands]
        if all(hands) and is_playable(dealt(*hands)):
            return dealt(*hands)
    return None


def marked_at_random(chance):
    """With every hand marked, and not yet closed. Eight decks leave no card in short supply."""
    rules = random_actions.rules(chance)
    stake = rules.min_stake if rules.for_chips else 1
    round = referee.open_round(rules, 8, [Seat(1, stake)], WayOfEntry.RESULTS)
    said = chance.choices([*MARKS, *[BuyCard(stake)] * 4, Insure(0), *marking.DEALERS_HANDS], k=chance.randint(1, 6))
    for move in [*said, chance.choice(list(marking.DEALERS_HANDS))]:
        with suppress(Refused):
            round = referee.play_at(round, chance.choice(list(round.places())), move)
    while round.turn:
        with suppress(Refused):
            round = referee.play(round, chance.choice(list(ranking.DECLARED_KINDS)))
    return round


def test_marks_are_accepted_just_when_some_cards_could_have_produced_them():
    """Each seat meets the same dealer's cards, so what holds for one seat holds for a table of them."""
    met = Counter()
    for seed in range(400):
        round = marked_at_random(random.Random(seed))
        by_cards = cards_for(round, round.seats[0])
        assert referee.allows(round, Call.NOBODY_ELSE) == (by_cards is not None), (seed, round)
        if by_cards:
            assert settle(replay.finished(by_cards))[0].net == nets(then(round, "enter"))[0], (seed, round)
        met[round.dealer.declared, by_cards is not None] += 1
    assert set(met) == set(product(DEALERS_CARDS, (True, False)))
