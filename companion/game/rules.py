"""Every house rule, defined once: its values, its words in the form and its sentence on the sheet."""

from dataclasses import dataclass, fields
from fractions import Fraction

from companion.game.house_rule import HouseRule, Option, Section, choice, number, switch
from companion.game.refusal import Reason, Refused

MOST_DECKS = 8
_DECKS: dict[int | str, tuple[str, str]] = {
    "auto": ("To suit the table", "Use one deck for up to four people, the dealer included, and two for five or more."),
    1: ("1", "Use one deck."),
    **{n: (str(n), f"Use {n} decks, shuffled together.") for n in range(2, MOST_DECKS + 1)},
}


@dataclass(frozen=True)
class Rules:
    decks: int | str = choice(Section.CARDS, "Decks", _DECKS, affects_odds=True)
    shuffle: str = choice(
        Section.CARDS,
        "Shuffle",
        {
            "each_round": ("Before every round", "Shuffle before every round."),
            "when_low": ("When the cards run low", "Set used cards aside, and shuffle when the cards run low."),
        },
    )
    dealer_hits_soft_17: bool = switch(
        Section.DEALER,
        "Dealer draws on soft 17",
        False,
        yes="The dealer draws on 16 or less and on soft 17, and stands on hard 17 and on 18 or more.",
        no="The dealer draws on 16 or less and stands on 17 or more, soft 17 too.",
        affects_odds=True,
    )
    peek: bool = switch(
        Section.DEALER,
        "Dealer peeks for blackjack",
        True,
        yes="With an ace or ten-value card up, the dealer peeks at the hole card first; a blackjack ends the round.",
        no="The dealer never peeks: a blackjack shows only at the end, and beats doubled and split hands in full.",
        affects_odds=True,
    )
    blackjack_pays: str = choice(
        Section.WINNING,
        "Blackjack pays",
        {
            ratio: (ratio.replace(":", " to "), f"A player’s blackjack pays {ratio}.")
            for ratio in ("3:2", "6:5", "2:1", "1:1")
        },
        affects_odds=True,
        chips_only=True,
    )
    blackjack_tie: str = choice(
        Section.WINNING,
        "Blackjack against blackjack",
        {
            "push": ("Nobody wins", "Blackjack against blackjack is a push: nobody wins."),
            "dealer": ("The dealer wins", "The dealer wins blackjack against blackjack."),
        },
        affects_odds=True,
    )
    ties: str = choice(
        Section.WINNING,
        "Other ties",
        {
            "push": ("Nobody wins", "Equal totals are a push: nobody wins."),
            "dealer": ("The dealer wins", "The dealer wins when the totals are equal."),
        },
        affects_odds=True,
    )
    double_on: str = choice(
        Section.PLAYERS,
        "Doubling",
        {
            "any": ("On any two cards", "You may double on any first two cards."),
            "9-11": ("On hard 9, 10 or 11", "You may double only when your first two cards make hard 9, 10 or 11."),
            "10-11": ("On hard 10 or 11", "You may double only when your first two cards make hard 10 or 11."),
            "none": ("Not allowed", "There is no doubling."),
        },
        affects_odds=True,
    )
    double_after_split: bool = switch(
        Section.PLAYERS,
        "Double after a split",
        True,
        yes="A split hand may double.",
        no="A split hand may not double.",
        affects_odds=True,
    )
    split_on: str = choice(
        Section.PLAYERS,
        "A pair is",
        {
            "value": ("Two cards of one value", "Any two cards of one value are a pair, a king and a queen too."),
            "rank": ("Two cards of one rank", "Only two cards of one rank are a pair; a king and a queen are not."),
        },
        affects_odds=True,
    )
    max_hands: int = choice(
        Section.PLAYERS,
        "Splitting",
        {
            4: ("Up to four hands", "You may split a pair, and split again, up to four hands."),
            3: ("Up to three hands", "You may split a pair, and split again, up to three hands."),
            2: ("Once, into two hands", "You may split a pair once, into two hands."),
            1: ("Not allowed", "There is no splitting."),
        },
        affects_odds=True,
    )
    resplit_aces: bool = switch(
        Section.PLAYERS,
        "Split aces again",
        False,
        yes="A split ace that gets another ace may be split again.",
        no="Aces are split only once.",
        affects_odds=True,
    )
    hit_split_aces: bool = switch(
        Section.PLAYERS,
        "Split aces may take more cards",
        False,
        yes="A split ace plays on like any other split hand.",
        no="A split ace gets one card and stops.",
        affects_odds=True,
    )
    surrender: bool = switch(
        Section.PLAYERS,
        "Surrender",
        False,
        yes="As your first decision, never after a split, you may surrender and lose half your stake.",
        no="There is no surrender.",
        affects_odds=True,
        chips_only=True,
    )
    insurance: bool = switch(
        Section.PLAYERS,
        "Insurance",
        False,
        yes="With an ace up you may insure for half your stake; it pays 2:1 if the dealer has blackjack.",
        no="There is no insurance.",
        chips_only=True,
    )
    five_card_win: bool = switch(
        Section.WINNING,
        "Five cards win",
        False,
        yes="Five cards without going over end the hand, and beat anything but the dealer’s blackjack.",
        no="Five cards count only as their total.",
        affects_odds=True,
    )
    scoring: str = choice(
        Section.EVENING,
        "Play for",
        {
            "chips": ("Chips", "Most chips takes the evening, less any bought in later."),
            "points": (
                "Points",
                "Each hand is a win, a loss or a push; a blackjack counts as one win. "
                "The dealer scores nothing. Wins minus losses takes the evening.",
            ),
        },
        affects_odds=True,
    )
    starting_chips: int = number(Section.CHIPS, "Chips each", 50, "Chips for each person: {}.", chips_only=True)
    min_stake: int = number(Section.CHIPS, "Minimum stake", 1, "The lowest opening stake is {}.", chips_only=True)
    max_stake: int = number(Section.CHIPS, "Maximum stake", 5, "The highest opening stake is {}.", chips_only=True)
    odd_chips: str = choice(
        Section.CHIPS,
        "Part of a chip",
        {
            "carry": ("Is carried in the score", "Part of a chip is carried in the score until it makes a whole one."),
            "down": ("Goes to the dealer", "A player’s result for the round is rounded down to whole chips."),
            "up": ("Goes to the player", "A player’s result for the round is rounded up to whole chips."),
        },
        chips_only=True,
    )
    bank: str = choice(
        Section.CHIPS,
        "The dealer pays from",
        {
            "house": ("A house pile", "The dealer pays from and collects into a house pile that is nobody’s."),
            "dealer": ("Their own chips", "The dealer pays from and collects into their own chips."),
        },
        chips_only=True,
    )
    rotate_every: int = number(
        Section.EVENING,
        "Rounds before the deal passes",
        5,
        "Rounds for each dealer: {}. Then the deal passes to the left.",
        zero=Option("0 is never", "The deal does not pass by a count of rounds."),
    )
    rotate_on_blackjack: bool = switch(
        Section.EVENING,
        "A blackjack takes the deal",
        False,
        yes="A winning blackjack takes the deal (the first from the dealer’s left), and the count starts again.",
        no="A blackjack does not take the deal.",
    )
    rounds: int = number(
        Section.EVENING,
        "Rounds in the evening",
        0,
        "The evening ends after round {}.",
        zero=Option("0 is until someone ends it", "The evening lasts until someone ends it."),
    )

    def __post_init__(self) -> None:
        for key, rule in HOUSE_RULES.items():
            if not rule.accepts(getattr(self, key)):
                raise rule.refusal(key, getattr(self, key))
        if self.min_stake > self.max_stake:
            message = f"The minimum stake ({self.min_stake:,}) is above the maximum ({self.max_stake:,})."
            raise Refused(Reason.BAD_INPUT, message, "min_stake")

    @property
    def for_chips(self) -> bool:
        return self.scoring == "chips"

    @property
    def may_surrender(self) -> bool:
        return self.surrender and self.for_chips

    @property
    def may_insure(self) -> bool:
        return self.insurance and self.for_chips

    @property
    def dealer_banks(self) -> bool:
        return self.bank == "dealer" and self.for_chips

    @property
    def blackjack_payout(self) -> Fraction:
        return Fraction(self.blackjack_pays.replace(":", "/")) if self.for_chips else Fraction(1)

    def may_double_on(self, points: int, soft: bool) -> bool:
        if self.double_on in ("any", "none"):
            return self.double_on == "any"
        lowest, highest = map(int, self.double_on.split("-"))
        return not soft and lowest <= points <= highest

    def dealer_draws_on(self, points: int, soft: bool) -> bool:
        return points < 17 or (points == 17 and soft and self.dealer_hits_soft_17)

    def decks_for(self, people: int) -> int:
        if isinstance(self.decks, int):
            return self.decks
        return 1 if people <= 4 else 2


HOUSE_RULES: dict[str, HouseRule] = {field.name: field.metadata["rule"] for field in fields(Rules)}
