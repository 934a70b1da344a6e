"""The specification written a second time. It reads a round's fields and calls none of its code."""

import math
from fractions import Fraction

_PICTURES = {"J": 10, "Q": 10, "K": 10, "A": 11}


def expected_nets(round):
    """By person."""
    nets = {}
    for seat in round.seats:
        nets[seat.person] = nets.get(seat.person, 0) + _seats_net(round, seat)
    rounded = {"carry": Fraction, "down": math.floor, "up": math.ceil}[round.rules.odd_chips]
    return {person: rounded(net) for person, net in nets.items()}


def open_decisions(round, seat, hand):
    """The tokens of all that a hand with its two cards, and no card due, may decide."""
    rules, cards, chips = round.rules, hand.cards, round.rules.scoring == "chips"
    on_the_table = sum(at_risk(each) for each in round.seats if each.person == seat.person)
    spare = math.inf if seat.chips is None else seat.chips - on_the_table
    fresh, hard = len(cards) == 2, sum(_value(card) % 11 or 1 for card in cards)
    stopped_ace = hand.split and cards[0] == "A" and not rules.hit_split_aces
    totals = {"any": range(22), "9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}[rules.double_on]
    doubles = fresh and _points(hand) in totals and not stopped_ace and (rules.double_after_split or not hand.split)
    pair = fresh and (cards[0] == cards[1] if rules.split_on == "rank" else _value(cards[0]) == _value(cards[1]))
    resplits = rules.resplit_aces or not (hand.split and cards[0] == "A")
    safe_fifth = rules.five_card_win and len(cards) == 4 and hard <= 11
    buys = chips and rules.buying and len(cards) == 2 + len(hand.bought) and not stopped_ace and not safe_fifth
    dearest = min(spare, hand.bought[-1] if hand.bought else 2 * seat.stake)
    allowed = {
        "stand": _points(hand) >= rules.min_stand or stopped_ace,
        "double": doubles and spare >= seat.stake,
        "double-1": doubles and spare >= 1 and (seat.stake == 1 or (chips and rules.double_for_less)),
        "split": pair and resplits and len(seat.hands) < rules.max_hands and spare >= seat.stake,
        "surrender": fresh and chips and rules.surrender and not hand.split,
        **{f"buy-{price}": buys and price <= dearest for price in (seat.stake, 2 * seat.stake)},
    }
    return {token for token, is_open in allowed.items() if is_open}


def at_risk(seat):
    return sum(_staked(seat, hand) for hand in seat.hands) + Fraction(seat.insured * seat.stake, 2)


def _staked(seat, hand):
    return seat.stake + hand.doubled * (hand.added or seat.stake) + sum(hand.bought)


def _seats_net(round, seat):
    rules = round.rules
    if seat.amount is not None:
        return seat.amount
    if round.peek_missed:
        tied = _is_blackjack(seat.hands[0]) and not seat.hands[0].split and rules.blackjack_tie == "push"
        net = 0 if tied else _collects(rules) * seat.stake
    else:
        net = sum(_stakes_won(rules, hand, round.dealer) * _staked(seat, hand) for hand in seat.hands)
    if seat.insured:
        net += seat.stake if _is_blackjack(round.dealer) else Fraction(-seat.stake, 2)
    return net


def _collects(rules):
    return -2 if rules.dealer_collects_double and rules.scoring == "chips" else -1


def _stakes_won(rules, hand, dealer):
    def pays(ratio):
        return Fraction(*map(int, ratio.split(":"))) if rules.scoring == "chips" and ":" in ratio else 1

    mine, theirs = _points(hand), _points(dealer)
    blackjack = _is_blackjack(hand) and (rules.split_blackjack or not hand.split)
    sevens = hand.cards == ("7", "7", "7") or hand.declared == "total-three-sevens"
    rows = [
        (mine > 21, -1),
        (blackjack and _is_blackjack(dealer), 0 if rules.blackjack_tie == "push" else _collects(rules)),
        (blackjack, pays(rules.blackjack_pays)),
        (hand.surrendered, Fraction(-1, 2)),
        (hand.declared == "won", 1),
        (hand.declared == "pushed", 0),
        (_is_blackjack(dealer), _collects(rules)),
        (sevens and rules.three_sevens != "none", pays(rules.three_sevens)),
        (_has_five(dealer) and theirs <= 21 and rules.dealer_five_cards, _collects(rules)),
        (_has_five(hand) and rules.five_card_win, pays(rules.five_card_pays)),
        (hand.declared == "lost", -1),
        (mine > theirs or theirs > 21, 1),
        (mine == theirs, 0 if rules.ties == "push" else -1),
        (mine < theirs, -1),
    ]
    return next(won for applies, won in rows if applies)


def _value(card):
    return _PICTURES.get(card) or int(card)


def _points(hand):
    if hand.declared:
        word = hand.declared.value.removeprefix("total-")
        return int(word) if word.isdigit() else {"bust": 22}.get(word, 0)
    points = sum(map(_value, hand.cards))
    for _ace in range(hand.cards.count("A")):
        if points > 21:
            points -= 10
    return points


def _has_five(hand):
    return hand.declared == "total-five-cards" or (len(hand.cards) == 5 and not hand.declared)


def _is_blackjack(hand):
    return hand.declared == "total-blackjack" or (len(hand.cards) == 2 and not hand.declared and _points(hand) == 21)
