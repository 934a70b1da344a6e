"""What a stake, a card or a player's choice must satisfy. Each check returns quietly or raises `Refused`."""

from fractions import Fraction

from companion.game.amounts import counted, written
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import Declared
from companion.game.refusal import Reason, Refused
from companion.game.round import Round
from companion.game.rules import Rules


def check_stake(rules: Rules, seat: Seat) -> None:
    if not rules.for_chips:
        return
    if not rules.min_stake <= seat.stake <= rules.max_stake:
        raise stake_out_of_limits(rules, seat.name)
    if seat.chips is not None and seat.stake > seat.chips:
        message = f"{seat.name} holds {counted(seat.chips, 'chip')} and cannot stake {seat.stake:,}."
        raise Refused(Reason.NOT_ENOUGH_CHIPS, message)


def stake_out_of_limits(rules: Rules, name: str) -> Refused:
    message = f"{name}’s stake must be a whole number from {rules.min_stake:,} to {rules.max_stake:,}."
    return Refused(Reason.STAKE_LIMITS, message)


def check_chips_for(seat: Seat, amount: Fraction | int, purpose: str) -> None:
    if seat.chips is not None and not seat.can_add(amount):
        left = written(seat.chips - seat.at_risk)
        message = f"{seat.name} needs {counted(amount, 'more chip')} to {purpose}, and has {left} left."
        raise Refused(Reason.NOT_ENOUGH_CHIPS, message)


def check_deck(round: Round, card: Card) -> None:
    seen = round.cards()
    decks = "One deck holds" if round.decks == 1 else f"{round.decks} decks hold"
    # People tap 10 for any picture card, so it is limited only with the other ten-value cards.
    if card is not Card.TEN and seen.count(card) >= 4 * round.decks:
        held = f"{4 * round.decks} {'sixes' if card is Card.SIX else card.word + 's'}"
    elif card.points == 10 and sum(other.points == 10 for other in seen) >= 16 * round.decks:
        held = f"{16 * round.decks} ten-value cards"
    else:
        return
    raise Refused(Reason.TOO_MANY_OF_A_CARD, f"{decks} only {held}, and they are all on the table.")


def check_hit(rules: Rules, hand: Hand) -> None:
    if hand.is_split_ace and len(hand.cards) >= 2 and not rules.hit_split_aces:
        raise Refused(Reason.HOUSE_RULE, "A split ace gets one card only.")


def check_double(round: Round, seat: Seat, hand: Hand) -> None:
    rules = round.rules
    if rules.double_on == "none":
        raise Refused(Reason.HOUSE_RULE, "There is no doubling at this table.")
    _check_first_decision(hand, "double")
    if hand.split and not rules.double_after_split:
        raise Refused(Reason.HOUSE_RULE, "A split hand may not double at this table.")
    check_hit(rules, hand)
    if not round.by_totals and not rules.may_double_on(*hand.total):
        totals = rules.double_on.replace("-", " to ")
        raise Refused(Reason.HOUSE_RULE, f"Doubling is for hard {totals} only, and {seat.name} has {hand}.")
    check_chips_for(seat, seat.stake, "double")


def check_split(round: Round, seat: Seat, hand: Hand) -> None:
    rules = round.rules
    if rules.max_hands == 1:
        raise Refused(Reason.HOUSE_RULE, "There is no splitting at this table.")
    _check_first_decision(hand, "split")
    if not round.by_totals:
        first, second = hand.cards
        if first.points != second.points:
            raise Refused(Reason.IMPOSSIBLE_HAND, f"{first} and {second} are not a pair.")
        if rules.split_on == "rank" and first is not second:
            raise Refused(Reason.HOUSE_RULE, f"{first} and {second} are not a pair here: the ranks must match.")
    if len(seat.hands) >= rules.max_hands:
        raise Refused(Reason.HOUSE_RULE, f"{seat.name} already has {rules.max_hands} hands, the most allowed.")
    if hand.is_split_ace and not rules.resplit_aces:
        raise Refused(Reason.HOUSE_RULE, "Aces are split only once at this table.")
    check_chips_for(seat, seat.stake, "split")


def check_surrender(rules: Rules, hand: Hand) -> None:
    if not rules.may_surrender:
        raise Refused(Reason.HOUSE_RULE, "There is no surrender at this table.")
    if hand.split:
        raise Refused(Reason.IMPOSSIBLE_HAND, "A split hand cannot surrender.")
    _check_first_decision(hand, "surrender")


def check_declared(rules: Rules, hand: Hand, declared: Declared) -> None:
    if declared is Declared.FIVE_CARDS and not rules.five_card_win:
        raise Refused(Reason.HOUSE_RULE, "Five cards count only as their total at this table.")
    if declared is Declared.BLACKJACK and hand.split:
        raise Refused(Reason.IMPOSSIBLE_HAND, "21 after a split is not blackjack: enter it as 21.")
    if hand.doubled and declared in (Declared.BLACKJACK, Declared.FIVE_CARDS):
        raise Refused(Reason.IMPOSSIBLE_HAND, f"A doubled hand has three cards, so it cannot be {declared.words}.")
    if hand.doubled and declared is Declared.BUST and rules.double_on != "any":
        raise Refused(Reason.IMPOSSIBLE_HAND, "A hand doubled on 11 or less cannot go over 21.")


def _check_first_decision(hand: Hand, verb: str) -> None:
    if hand.doubled:
        raise Refused(Reason.IMPOSSIBLE_HAND, "This hand has already doubled.")
    if len(hand.cards) > 2:
        raise Refused(Reason.IMPOSSIBLE_HAND, f"A hand may {verb} only on its first two cards.")
