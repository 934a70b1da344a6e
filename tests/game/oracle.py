"""The payout table written a second time. It reads a round's fields and calls none of its code."""

import math
from fractions import Fraction

_PICTURES = {"J": 10, "Q": 10, "K": 10, "A": 11}
_BLACKJACK_PAYS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5), "2:1": 2, "1:1": 1}


def expected_net(round, seat):
    rules = round.rules
    if round.peek_missed:
        net = -seat.stake
        if _is_blackjack(seat.hands[0]) and rules.blackjack_tie == "push":
            net = 0
    else:
        net = sum(_stakes_won(rules, hand, round.dealer) * seat.stake * (1 + hand.doubled) for hand in seat.hands)
    if seat.insured:
        net += seat.stake if _is_blackjack(round.dealer) else Fraction(-seat.stake, 2)
    return {"carry": net, "down": math.floor(net), "up": math.ceil(net)}[rules.odd_chips]


def _stakes_won(rules, hand, dealer):
    mine, theirs = _points(hand), _points(dealer)
    five_cards = len(hand.cards) == 5 or hand.declared == "total-five-cards"
    rows = [
        (mine > 21, -1),
        (_is_blackjack(hand) and _is_blackjack(dealer), 0 if rules.blackjack_tie == "push" else -1),
        (_is_blackjack(hand), _BLACKJACK_PAYS[rules.blackjack_pays] if rules.scoring == "chips" else 1),
        (hand.surrendered, Fraction(-1, 2)),
        (_is_blackjack(dealer), -1),
        (five_cards and rules.five_card_win, 1),
        (mine > theirs or theirs > 21, 1),
        (mine == theirs, 0 if rules.ties == "push" else -1),
        (mine < theirs, -1),
    ]
    return next(won for applies, won in rows if applies)


def _points(hand):
    if hand.declared:
        word = hand.declared.value.split("-")[1]
        return int(word) if word.isdigit() else {"bust": 22}.get(word, 0)
    points = sum(_PICTURES.get(card) or int(card) for card in hand.cards)
    for _ace in range(hand.cards.count("A")):
        if points > 21:
            points -= 10
    return points


def _is_blackjack(hand):
    return hand.declared == "total-blackjack" or (len(hand.cards) == 2 and not hand.split and _points(hand) == 21)
