"""Why something was not accepted, as facts. `words.refusals` has the sentence for each fault."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Self


class Reason(StrEnum):
    """The kind of a fault, for programs."""

    BAD_INPUT = auto()
    STAKE_LIMITS = auto()
    NOT_ENOUGH_CHIPS = auto()
    TOO_MANY_OF_A_CARD = auto()
    HOUSE_RULE = auto()
    OUT_OF_TURN = auto()
    IMPOSSIBLE_HAND = auto()
    HAND_ALREADY_ENDED = auto()
    NOTHING_SAID = auto()
    PEEK_MISSED_BLACKJACK = auto()
    DEALER_MUST_STAND = auto()
    DEALER_MUST_PLAY = auto()
    DEALER_CANNOT_COVER = auto()
    SEATING = auto()


class Faults(Enum):
    """The base of every list of faults. Each member has a reason, and stays distinct from others that share it."""

    reason: Reason

    def __new__(cls, reason: Reason) -> Self:
        fault = object.__new__(cls)
        fault._value_, fault.reason = len(cls.__members__), reason
        return fault


class Fault(Faults):
    NOT_A_CARD = Reason.BAD_INPUT
    NO_SUCH_MOVE = Reason.BAD_INPUT
    NO_SUCH_PRESET = Reason.BAD_INPUT
    NO_SUCH_RULE = Reason.BAD_INPUT
    MISSPELT_RULE = Reason.BAD_INPUT
    RULE_VALUE = Reason.BAD_INPUT
    LIMITS_CROSSED = Reason.BAD_INPUT
    LINE_TOO_LONG = Reason.BAD_INPUT
    NOT_A_ROUND = Reason.BAD_INPUT
    NO_UP_CARD_GIVEN = Reason.BAD_INPUT
    TOO_MANY_SEATS = Reason.BAD_INPUT
    STAKE_UNDER_POINTS = Reason.BAD_INPUT
    STAKE_MISSING = Reason.BAD_INPUT
    WHOLE_POINTS = Reason.BAD_INPUT

    STAKE_LIMITS = Reason.STAKE_LIMITS
    AMOUNT_NOT_WHOLE = Reason.STAKE_LIMITS
    ADDED_LIMITS = Reason.STAKE_LIMITS
    DOUBLE_IS_EXACT = Reason.STAKE_LIMITS
    ADDED_WITHOUT_DOUBLE = Reason.STAKE_LIMITS
    PRICE_LIMITS = Reason.STAKE_LIMITS
    CANNOT_STAKE = Reason.NOT_ENOUGH_CHIPS
    CANNOT_DOUBLE = Reason.NOT_ENOUGH_CHIPS
    CANNOT_SPLIT = Reason.NOT_ENOUGH_CHIPS
    CANNOT_INSURE = Reason.NOT_ENOUGH_CHIPS
    CANNOT_BUY = Reason.NOT_ENOUGH_CHIPS
    CANNOT_LOSE = Reason.NOT_ENOUGH_CHIPS

    RANK_USED_UP = Reason.TOO_MANY_OF_A_CARD
    TENS_USED_UP = Reason.TOO_MANY_OF_A_CARD
    MARKS_NEED_MORE_CARDS = Reason.TOO_MANY_OF_A_CARD

    NO_STAKES = Reason.HOUSE_RULE
    NO_DOUBLING = Reason.HOUSE_RULE
    NO_DOUBLE_AFTER_SPLIT = Reason.HOUSE_RULE
    DOUBLE_TOTALS = Reason.HOUSE_RULE
    NO_SPLITTING = Reason.HOUSE_RULE
    RANKS_DIFFER = Reason.HOUSE_RULE
    MOST_HANDS = Reason.HOUSE_RULE
    ACES_SPLIT_ONCE = Reason.HOUSE_RULE
    SPLIT_ACE_STOPS = Reason.HOUSE_RULE
    NO_SURRENDER = Reason.HOUSE_RULE
    NO_INSURANCE = Reason.HOUSE_RULE
    NO_BUYING = Reason.HOUSE_RULE
    BUY_AFTER_HIT = Reason.HOUSE_RULE
    FIFTH_CARD_SAFE = Reason.HOUSE_RULE
    BELOW_MIN_STAND = Reason.HOUSE_RULE
    NO_SUCH_KIND = Reason.HOUSE_RULE
    TOO_MANY_SPOTS = Reason.HOUSE_RULE

    NOT_NOW = Reason.OUT_OF_TURN
    NOT_BY_CARDS = Reason.OUT_OF_TURN
    INSURANCE_IS_OPEN = Reason.OUT_OF_TURN
    INSURANCE_IS_CLOSED = Reason.OUT_OF_TURN
    EMPTY_SEAT = Reason.OUT_OF_TURN
    CARD_IS_GONE = Reason.OUT_OF_TURN
    MUST_FINISH_FIRST = Reason.OUT_OF_TURN
    ALL_MARKED = Reason.OUT_OF_TURN
    ALREADY_ENDED = Reason.HAND_ALREADY_ENDED
    NOTHING_SAID = Reason.NOTHING_SAID

    NOT_A_PAIR = Reason.IMPOSSIBLE_HAND
    FIRST_TWO_CARDS_ONLY = Reason.IMPOSSIBLE_HAND
    SPLIT_CANNOT_SURRENDER = Reason.IMPOSSIBLE_HAND
    SPLIT_IS_NOT_BLACKJACK = Reason.IMPOSSIBLE_HAND
    NEEDS_TWO_CARDS = Reason.IMPOSSIBLE_HAND
    CARD_IS_DUE = Reason.IMPOSSIBLE_HAND
    ALREADY_DOUBLED = Reason.IMPOSSIBLE_HAND
    WRONG_NUMBER_OF_CARDS = Reason.IMPOSSIBLE_HAND
    DOUBLE_CANNOT_BUST = Reason.IMPOSSIBLE_HAND
    HAND_HAS_ENDED = Reason.IMPOSSIBLE_HAND
    DOUBLE_HAS_ENDED = Reason.IMPOSSIBLE_HAND
    FIFTH_CARD_ENDED = Reason.IMPOSSIBLE_HAND
    ENDED_BY_PEEK = Reason.IMPOSSIBLE_HAND
    HAND_UNFINISHED = Reason.IMPOSSIBLE_HAND
    TOTAL_AGAINST_CARDS = Reason.IMPOSSIBLE_HAND
    CARD_MUST_STAY = Reason.IMPOSSIBLE_HAND
    NOT_A_HIT = Reason.IMPOSSIBLE_HAND
    REST_DOES_NOT_FIT = Reason.IMPOSSIBLE_HAND

    MARK_RULES_IT_OUT = Reason.IMPOSSIBLE_HAND
    PLAYED_AFTER_PEEK = Reason.IMPOSSIBLE_HAND
    BEATEN_BY_BLACKJACK = Reason.IMPOSSIBLE_HAND
    BEATEN_BY_FIVE_CARDS = Reason.IMPOSSIBLE_HAND
    BOUGHT_FIVE_CARDS = Reason.IMPOSSIBLE_HAND
    PUSH_AGAINST_BUST = Reason.IMPOSSIBLE_HAND
    TIES_LOSE = Reason.IMPOSSIBLE_HAND
    LOW_DOUBLE_AGAINST_BUST = Reason.IMPOSSIBLE_HAND
    NO_SUCH_PAIR = Reason.IMPOSSIBLE_HAND
    DEALER_CANNOT_HAVE_BOTH = Reason.IMPOSSIBLE_HAND

    PEEK_FOUND_NONE = Reason.PEEK_MISSED_BLACKJACK
    PEEK_WOULD_HAVE_FOUND = Reason.PEEK_MISSED_BLACKJACK

    DEALER_STANDS = Reason.DEALER_MUST_STAND
    DEALER_IS_BUST = Reason.DEALER_MUST_STAND
    DEALER_HAS_BLACKJACK = Reason.DEALER_MUST_STAND
    DEALER_HAS_FIVE_CARDS = Reason.DEALER_MUST_STAND
    DEALER_NEED_NOT_PLAY = Reason.DEALER_MUST_STAND
    DEALER_MUST_DRAW = Reason.DEALER_MUST_PLAY
    HOLE_CARD_MISSING = Reason.DEALER_MUST_PLAY
    DEALER_UNFINISHED = Reason.DEALER_MUST_PLAY


class Refused(ValueError):
    """Raised when something is not accepted, with nothing changed. `field` names the form field at fault."""

    def __init__(self, fault: Faults, field: str | None = None, **facts: object) -> None:
        super().__init__(fault.name, facts)
        self.fault = fault
        self.reason = fault.reason
        self.field = field
        self.facts = facts


def passes(check: Callable[..., object], *arguments: object) -> bool:
    """Whether a call returns without being refused."""
    try:
        check(*arguments)
    except Refused:
        return False
    return True
