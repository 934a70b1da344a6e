"""What a stake, a card or a player's decision must satisfy. Each check returns quietly or raises `Refused`."""

from fractions import Fraction

from companion.game import ranking
from companion.game.cards import Card
from companion.game.hand import Hand, Seat
from companion.game.moves import Declared, Place, WayOfEntry
from companion.game.ranking import Kind
from companion.game.refusal import Fault, Refused
from companion.game.round import Round
from companion.game.rules import Rules

# No more cards than these can be bought for a hand that is not yet over.
_MOST_PURCHASES = 19


def check_stakes(rules: Rules, seats: tuple[Seat, ...]) -> None:
    for seat in seats:
        stakes = [other.stake for other in seats if other.person == seat.person]
        if len(stakes) > rules.spots:
            raise Refused(Fault.TOO_MANY_SPOTS, person=seat.person, most=rules.spots)
        if rules.for_chips and not rules.min_stake <= seat.stake <= rules.max_stake:
            raise stake_out_of_limits(rules, seat.person)
        if seat.chips is not None and sum(stakes) > seat.chips:
            raise Refused(Fault.CANNOT_STAKE, person=seat.person, chips=seat.chips, stake=sum(stakes))


def stake_out_of_limits(rules: Rules, person: int) -> Refused:
    return Refused(Fault.STAKE_LIMITS, person=person, lowest=rules.min_stake, highest=rules.max_stake)


def check_chips_for(round: Round, seat: Seat, amount: Fraction | int, fault: Fault) -> None:
    if seat.chips is not None and not round.can_add(seat, amount):
        left = seat.chips - round.at_risk(seat.person)
        raise Refused(fault, person=seat.person, amount=amount, left=left)


def check_deck(round: Round, card: Card) -> None:
    seen = round.cards()
    # People tap 10 for any picture card, so it is limited only with the other ten-value cards.
    if card is not Card.TEN and seen.count(card) >= 4 * round.decks:
        raise Refused(Fault.RANK_USED_UP, card=card, count=4 * round.decks)
    if card.points == 10 and sum(other.points == 10 for other in seen) >= 16 * round.decks:
        raise Refused(Fault.TENS_USED_UP, count=16 * round.decks)


def check_hit(rules: Rules, hand: Hand) -> None:
    if hand.is_split_ace and len(hand.cards) >= 2 and not rules.hit_split_aces:
        raise Refused(Fault.SPLIT_ACE_STOPS)


def ended_refusal(round: Round, place: Place) -> Refused:
    """The refusal of a move on a hand that has ended by itself."""
    hand, who = round.hand_at(place), round.who(place)
    if hand.doubled:
        return Refused(Fault.DOUBLE_HAS_ENDED, who=who)
    if round.kind_at(place) is Kind.FIVE_CARDS:
        return Refused(Fault.FIFTH_CARD_ENDED, who=who)
    if hand.is_split_ace and hand.total.points < 21 and not (round.rules.hit_split_aces or hand.surrendered):
        return Refused(Fault.SPLIT_ACE_STOPS)
    return Refused(Fault.HAND_HAS_ENDED, who=who, hand=hand)


def check_stand(rules: Rules, hand: Hand) -> None:
    # By totals, any split hand may be an ace that had to stop.
    stopped_ace = hand.split and not rules.hit_split_aces and (hand.is_split_ace or not hand.cards)
    if hand.total.points < rules.min_stand and not (hand.doubled or stopped_ace):
        raise Refused(Fault.BELOW_MIN_STAND, lowest=rules.min_stand)


def check_double(round: Round, seat: Seat, hand: Hand, added: int) -> None:
    rules = round.rules
    if rules.double_on == "none":
        raise Refused(Fault.NO_DOUBLING)
    _check_first_decision(hand)
    if hand.split and not rules.double_after_split:
        raise Refused(Fault.NO_DOUBLE_AFTER_SPLIT)
    check_hit(rules, hand)
    if round.by_cards and not rules.may_double_on(*hand.total):
        lowest, highest = map(int, rules.double_on.split("-"))
        raise Refused(Fault.DOUBLE_TOTALS, lowest=lowest, highest=highest, person=seat.person, hand=hand)
    if added != seat.stake and not rules.may_double_for_less:
        raise Refused(Fault.DOUBLE_IS_EXACT, stake=seat.stake)
    if not 1 <= added <= seat.stake:
        raise Refused(Fault.ADDED_LIMITS, stake=seat.stake)
    check_chips_for(round, seat, added, Fault.CANNOT_DOUBLE)


def check_split(round: Round, seat: Seat, hand: Hand) -> None:
    rules = round.rules
    if rules.max_hands == 1:
        raise Refused(Fault.NO_SPLITTING)
    _check_first_decision(hand)
    if round.by_cards:
        first, second = hand.cards
        if first.points != second.points:
            raise Refused(Fault.NOT_A_PAIR, first=first, second=second)
        if rules.split_on == "rank" and first is not second:
            raise Refused(Fault.RANKS_DIFFER, first=first, second=second)
    if len(seat.hands) >= rules.max_hands:
        raise Refused(Fault.MOST_HANDS, person=seat.person, most=rules.max_hands)
    if hand.is_split_ace and not rules.resplit_aces:
        raise Refused(Fault.ACES_SPLIT_ONCE)
    check_chips_for(round, seat, seat.stake, Fault.CANNOT_SPLIT)


def check_surrender(rules: Rules, hand: Hand) -> None:
    if not rules.may_surrender:
        raise Refused(Fault.NO_SURRENDER)
    if hand.split:
        raise Refused(Fault.SPLIT_CANNOT_SURRENDER)
    _check_first_decision(hand)


def price_limits(seat: Seat, hand: Hand) -> tuple[int, int]:
    """The least and the most that this hand's next card may cost."""
    return seat.stake, hand.bought[-1] if hand.bought else 2 * seat.stake


def most_purchases(rules: Rules) -> int:
    return ranking.TRICK - 2 if rules.five_card_win else _MOST_PURCHASES


def check_purchase(round: Round, seat: Seat, hand: Hand, price: int) -> None:
    rules = round.rules
    if not rules.may_buy:
        raise Refused(Fault.NO_BUYING)
    if hand.doubled:
        raise Refused(Fault.ALREADY_DOUBLED)
    check_hit(rules, hand)
    if len(hand.cards) > 2 + len(hand.bought):
        raise Refused(Fault.BUY_AFTER_HIT)
    if len(hand.bought) >= most_purchases(rules):
        raise Refused(Fault.WRONG_NUMBER_OF_CARDS)
    if rules.five_card_win and len(hand.cards) == ranking.TRICK - 1 and sum(card.points for card in hand.cards) <= 11:
        raise Refused(Fault.FIFTH_CARD_SAFE)
    lowest, highest = price_limits(seat, hand)
    if not lowest <= price <= highest:
        raise Refused(Fault.PRICE_LIMITS, lowest=lowest, highest=highest)
    check_chips_for(round, seat, price, Fault.CANNOT_BUY)


def declarable(rules: Rules, entry: WayOfEntry, of_dealer: bool = False) -> list[Declared]:
    """The totals or marks that a hand can be entered as at this table, apart from "no blackjack"."""
    kinds = ranking.kinds(rules, of_dealer)
    special = [declared for declared, kind in ranking.DECLARED_KINDS.items() if kind in kinds]
    if entry is WayOfEntry.RESULTS:
        return special
    lowest = 4 if rules.dealer_is_free else 16
    totals = [declared for declared in Declared if lowest <= declared.points <= 21]
    return [*totals, *(declared for declared in special if declared not in ranking.TOLD_KINDS)]


def check_declared(round: Round, place: Place, declared: Declared) -> None:
    rules, hand = round.rules, round.hand_at(place)
    if declared not in declarable(rules, round.entry):
        raise Refused(Fault.NO_SUCH_KIND, declared=declared)
    if declared is Declared.BLACKJACK and hand.split and not rules.split_blackjack:
        raise Refused(Fault.SPLIT_IS_NOT_BLACKJACK)
    if not _count_of_cards_fits(rules, hand, declared):
        raise Refused(Fault.WRONG_NUMBER_OF_CARDS)
    bonus = ranking.DECLARED_BONUSES.get(declared)
    needs_any_double = not bonus.may_be_doubled(rules) if bonus else declared is Declared.BUST
    if hand.doubled and rules.double_on != "any" and needs_any_double:
        raise Refused(Fault.DOUBLE_CANNOT_BUST)
    if declared.is_total and not round.ended_by_peek:
        check_stand(rules, Hand(declared=declared, split=hand.split, doubled=hand.doubled))


def _count_of_cards_fits(rules: Rules, hand: Hand, declared: Declared) -> bool:
    paid_for = 2 + hand.doubled + len(hand.bought)
    if declared is Declared.BLACKJACK:
        return paid_for == 2
    if declared is Declared.FIVE_CARDS:
        return not hand.doubled
    if bonus := ranking.DECLARED_BONUSES.get(declared):
        return len(bonus.cards) == 3 if hand.doubled else paid_for <= len(bonus.cards)
    is_a_trick = rules.five_card_win and paid_for >= ranking.TRICK
    return not (is_a_trick and declared.is_total)


def _check_first_decision(hand: Hand) -> None:
    if hand.doubled:
        raise Refused(Fault.ALREADY_DOUBLED)
    if len(hand.cards) > 2 or hand.bought:
        raise Refused(Fault.FIRST_TWO_CARDS_ONLY)
