"""Hypothesis strategies that any layer's tests may use."""

from fractions import Fraction

from hypothesis import strategies as st

from companion.game import mending, referee
from companion.game.cards import Card
from companion.game.hand import Seat
from companion.game.moves import DEALER, Aim, Amount, BuyCard, Call, Choice, Declared, DoubleFor, Insure, WayOfEntry
from companion.game.refusal import Reason, Refused
from companion.game.round import Phase
from companion.game.rules import HOUSE_RULES, Rules

# An even deal would rarely reach resplits, five cards or a blackjack, so most rounds favour a few ranks.
_FAVOURITE_CARDS = ((), (Card.ACE, Card.KING), (Card.ACE,), (Card.EIGHT,), (Card.TWO, Card.THREE), (Card.SEVEN,))


@st.composite
def rules(draw, **fixed):
    """Any valid `Rules`, with small numbers and a minimum stake that everyone can meet. `fixed` keys are not drawn."""
    choices = {key: st.sampled_from(list(rule.options)) for key, rule in HOUSE_RULES.items() if rule.options}
    drawn = draw(st.fixed_dictionaries(choices))
    lowest = fixed.get("min_stake") or draw(st.integers(1, min(3, fixed.get("max_stake", 3))))
    numbers = {
        "min_stake": lowest,
        "max_stake": lowest + draw(st.integers(0, 6)),
        "starting_chips": lowest + draw(st.integers(0, 40)),
        "rotate_every": draw(st.integers(0, 3)),
        "rounds": draw(st.integers(0, 6)),
        "min_stand": draw(st.sampled_from([0, 0, 15, 17])),
    }
    return Rules(**drawn | numbers | fixed)


@st.composite
def opened_rounds(draw):
    """A round before its first tap, entered any way. Some players are too short of chips to double or split."""
    table = draw(rules())
    seats = []
    for person in range(1, draw(st.integers(1, 3)) + 1):
        spots = draw(st.integers(1, min(table.spots, 2)))
        stake = draw(st.integers(table.min_stake, table.max_stake)) if table.for_chips else 1
        chips = stake * spots + Fraction(draw(st.integers(0, 8 * stake)), 2)
        seats += [Seat(person, stake, chips if table.for_chips else None)] * spots
    entry = draw(st.sampled_from([WayOfEntry.CARDS, WayOfEntry.DEALT, WayOfEntry.TOTALS, WayOfEntry.RESULTS]))
    return referee.open_round(table, table.decks_for(len(seats) + 1), seats, entry)


def every_move(round):
    """Every key that a table could show, and some that it should not."""
    stake = round.seats[round.turn.seat if round.turn else 0].stake
    amounts = [DoubleFor(1), DoubleFor(stake + 1), BuyCard(stake), BuyCard(2 * stake), BuyCard(2 * stake + 1)]
    aims = map(Aim, [DEALER, *round.places()])
    return [*Card, *Choice, *Call, *Declared, *amounts, Amount(-10), *map(Insure, range(len(round.seats))), *aims]


def tap(round, move):
    """The move as the table takes it when every offer to settle a missed blackjack is accepted."""
    try:
        return mending.play(round, move)
    except Refused as refusal:
        if refusal.reason is not Reason.PEEK_MISSED_BLACKJACK:
            raise
        return referee.accept_missed_blackjack(round, move)


def play_out(round, random):
    """Every state from `round` to its end, by random taps. Fails if the round comes to a dead end."""
    favourites = random.choice(_FAVOURITE_CARDS)
    states = [round]
    while states[-1].phase is not Phase.OVER:
        assert len(states) < 500, "the round goes on for ever"
        states.append(_tap_at_random(states[-1], random, favourites))
    return states


def _tap_at_random(round, random, favourites):
    pairing = round.hand_at(round.turn).cards if round.turn else ()

    def eagerness(move):
        if move in favourites or pairing == (move,):
            return 12
        if isinstance(move, Aim | Insure | Amount):
            return 0.5
        if not round.by_cards:
            return {Choice.SPLIT: 5, Choice.DOUBLE: 3, Call.DEALER_BLACKJACK: 0.5}.get(move, 1)
        if isinstance(move, Declared):
            return 0.1
        if isinstance(move, Card):
            return 5 if move is Card.ACE else 1
        return {Choice.SPLIT: 100, Choice.STAND: 20}.get(move, 6)

    for move in sorted(every_move(round), key=lambda move: random.expovariate(eagerness(move))):
        try:
            return tap(round, move)
        except Refused:
            continue
    raise AssertionError(f"no move is accepted in {round}")


def played_rounds():
    """The states of one whole round, from the stakes to the settlement."""
    return st.builds(play_out, opened_rounds(), st.randoms(use_true_random=True))
