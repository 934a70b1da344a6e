"""Each house rule's label in a form and its sentence on a sheet, as they stand in the catalogue."""

from typing import NamedTuple

from companion.game.rule_types import RuleValue
from companion.words.language import N_
from companion.words.table.bonuses import BONUS_TEXTS


class Option(NamedTuple):
    label: str
    sentence: str


class RuleWords(NamedTuple):
    """`sentence` takes `%(value)s`, and serves every value that has no option of its own."""

    label: str
    sentence: str = ""
    options: dict[RuleValue, Option] = {}  # noqa: RUF012


def _switch(label: str, *, yes: str, no: str) -> RuleWords:
    return RuleWords(label, options={True: Option(N_("Yes"), yes), False: Option(N_("No"), no)})


def _choice(label: str, options: dict[RuleValue, tuple[str, str]], sentence: str = "") -> RuleWords:
    return RuleWords(label, sentence, {value: Option(*texts) for value, texts in options.items()})


WORDS = {
    "decks": _choice(
        N_("Decks"),
        {
            "auto": (
                N_("To suit the table"),
                N_("Use one deck for up to four people, the dealer included, and two for five or more."),
            ),
            1: ("1", N_("Use one deck.")),
        },
        N_("Use %(value)s decks, shuffled together."),
    ),
    "shuffle": _choice(
        N_("Shuffle"),
        {
            "each_round": (N_("Before every round"), N_("Shuffle before every round.")),
            "when_low": (N_("When the cards run low"), N_("Set used cards aside, and shuffle when the cards run low.")),
        },
    ),
    "up_card": _switch(
        N_("Dealer shows a card"),
        yes=N_("One of the dealer’s two cards is face up."),
        no=N_("Both of the dealer’s cards stay face down until everyone has played."),
    ),
    "dealer_draws": _choice(
        N_("Dealer draws"),
        {
            "to_17": (N_("To 17"), N_("The dealer has no choice in drawing.")),
            "freely": (N_("As they please"), N_("The dealer draws or stops at will.")),
        },
    ),
    "dealer_hits_soft_17": _switch(
        N_("Dealer draws on soft 17"),
        yes=N_("The dealer draws on 16 or less and on soft 17, and stands on hard 17 and on 18 or more."),
        no=N_("The dealer draws on 16 or less and stands on 17 or more, soft 17 too."),
    ),
    "peek": _switch(
        N_("Dealer peeks for blackjack"),
        yes=N_("If blackjack is possible, the dealer peeks before anyone plays; a blackjack ends the round."),
        no=N_("The dealer never peeks: a blackjack shows only when everyone has played."),
    ),
    "double_on": _choice(
        N_("Doubling"),
        {
            "any": (N_("On any two cards"), N_("You may double on any first two cards.")),
            "9-11": (
                N_("On hard 9, 10 or 11"),
                N_("You may double only when your first two cards make hard 9, 10 or 11."),
            ),
            "10-11": (N_("On hard 10 or 11"), N_("You may double only when your first two cards make hard 10 or 11.")),
            "none": (N_("Not allowed"), N_("There is no doubling.")),
        },
    ),
    "double_for_less": _switch(
        N_("Double for less"),
        yes=N_("A double may add anything from 1 chip to your stake."),
        no=N_("A double adds exactly your stake."),
    ),
    "double_after_split": _switch(
        N_("Double after a split"), yes=N_("A split hand may double."), no=N_("A split hand may not double.")
    ),
    "max_hands": _choice(
        N_("Splitting"),
        {
            4: (N_("Up to four hands"), N_("You may split a pair, and split again, up to four hands.")),
            3: (N_("Up to three hands"), N_("You may split a pair, and split again, up to three hands.")),
            2: (N_("Once, into two hands"), N_("You may split a pair once, into two hands.")),
            1: (N_("Not allowed"), N_("There is no splitting.")),
        },
    ),
    "split_on": _choice(
        N_("A pair is"),
        {
            "value": (
                N_("Two cards of one value"),
                N_("Any two cards of one value are a pair, a king and a queen too."),
            ),
            "rank": (
                N_("Two cards of one rank"),
                N_("Only two cards of one rank are a pair; a king and a queen are not."),
            ),
        },
    ),
    "resplit_aces": _switch(
        N_("Split aces again"),
        yes=N_("A split ace that gets another ace may be split again."),
        no=N_("Aces are split only once."),
    ),
    "hit_split_aces": _switch(
        N_("Split aces may take more cards"),
        yes=N_("A split ace plays on like any other split hand."),
        no=N_("A split ace gets one card and stops."),
    ),
    "surrender": _switch(
        N_("Surrender"),
        yes=N_("As your first decision, never after a split, you may surrender and lose half your stake."),
        no=N_("There is no surrender."),
    ),
    "insurance": _switch(
        N_("Insurance"),
        yes=N_("With an ace up you may insure for half your stake; it pays 2:1 if the dealer has blackjack."),
        no=N_("There is no insurance."),
    ),
    "buying": _switch(
        N_("Buying cards"),
        yes=N_(
            "You may buy a card, and its price joins your stake: the first for one to two times your stake, each later "
            "one for at least your stake and no more than the last. There is no buying after a plain hit."
        ),
        no=N_("Cards cannot be bought."),
    ),
    "min_stand": _choice(
        N_("Lowest total to stand on"),
        {0: (N_("0 is any total"), N_("You may stand on any total."))},
        N_("You may not stand below %(value)s."),
    ),
    "draw_on_soft_21": _switch(
        N_("Draw on soft 21"),
        yes=N_("A soft 21 that is not blackjack may draw on."),
        no=N_("Every 21 ends the hand, a soft one too."),
    ),
    "spots": _choice(
        N_("Hands side by side"),
        {1: ("1", N_("Each person is dealt one hand."))},
        N_("Each person may play up to %(value)s hands side by side."),
    ),
    "blackjack_pays": RuleWords(N_("Blackjack pays"), N_("A player’s blackjack pays %(value)s.")),
    "blackjack_tie": _choice(
        N_("Blackjack against blackjack"),
        {
            "push": (N_("Nobody wins"), N_("Blackjack against blackjack is a push: nobody wins.")),
            "dealer": (N_("The dealer wins"), N_("The dealer wins blackjack against blackjack.")),
        },
    ),
    "ties": _choice(
        N_("Other ties"),
        {
            "push": (N_("Nobody wins"), N_("Equal totals are a push: nobody wins.")),
            "dealer": (N_("The dealer wins"), N_("The dealer wins when the totals are equal.")),
        },
    ),
    "split_blackjack": _switch(
        N_("Blackjack after a split"),
        yes=N_("An ace and a ten-value card after a split are blackjack."),
        no=N_("21 after a split is not blackjack."),
    ),
    "five_card_win": _switch(
        N_("Five cards win"),
        yes=N_("Five cards without going over end the hand, and beat any total."),
        no=N_("Five cards count only as their total."),
    ),
    "five_card_pays": RuleWords(N_("Five cards pay"), N_("Five cards pay %(value)s.")),
    **{key: _choice(b.label, {"none": (N_("Nothing extra"), b.rule_off)}, b.rule) for key, b in BONUS_TEXTS.items()},
    "dealer_five_cards": _switch(
        N_("Dealer’s five cards win"),
        yes=N_("The dealer stops at five cards; if not over 21, they beat any total, however many cards make it."),
        no=N_("The dealer’s five cards count only as their total."),
    ),
    "dealer_collects_double": _switch(
        N_("Dealer collects double"),
        yes=N_("A dealer’s blackjack takes twice the stake from each hand that it beats."),
        no=N_("The dealer never takes more than the stake."),
    ),
    "starting_chips": RuleWords(N_("Chips each"), N_("Chips for each person: %(value)s.")),
    "min_stake": RuleWords(N_("Minimum stake"), N_("The lowest opening stake is %(value)s.")),
    "max_stake": RuleWords(N_("Maximum stake"), N_("The highest opening stake is %(value)s.")),
    "odd_chips": _choice(
        N_("Part of a chip"),
        {
            "carry": (
                N_("Is carried in the score"),
                N_("Part of a chip is carried in the score until it makes a whole one."),
            ),
            "down": (N_("Goes to the dealer"), N_("A player’s result for the round is rounded down to whole chips.")),
            "up": (N_("Goes to the player"), N_("A player’s result for the round is rounded up to whole chips.")),
        },
    ),
    "bank": _choice(
        N_("The dealer pays from"),
        {
            "house": (N_("A house pile"), N_("The dealer pays from and collects into a house pile that is nobody’s.")),
            "dealer": (N_("Their own chips"), N_("The dealer pays from and collects into their own chips.")),
        },
    ),
    "buy_in": _choice(
        N_("Price of the starting chips"),
        {0: (N_("0 is no money"), N_("No money is played for."))},
        N_("The starting chips cost %(value)s."),
    ),
    "currency": RuleWords(N_("Currency"), N_("Money is counted in %(value)s.")),
    "scoring": _choice(
        N_("Play for"),
        {
            "chips": (N_("Chips"), N_("Most chips takes the evening, less any bought in later.")),
            "points": (
                N_("Points"),
                N_(
                    "Each hand is a win, a loss or a push; a blackjack counts as one win. "
                    "The dealer scores nothing. Wins minus losses takes the evening."
                ),
            ),
        },
    ),
    "stars": _choice(
        N_("Stars to win"),
        {0: (N_("0 is wins minus losses"), N_("No stars are played for."))},
        N_("Stars to win: %(value)s. The evening ends after the round in which someone has that many."),
    ),
    "rotate_every": _choice(
        N_("Rounds before the deal passes"),
        {0: (N_("0 is never"), N_("The deal does not pass by a count of rounds."))},
        N_("Rounds for each dealer: %(value)s. Then the deal passes to the left."),
    ),
    "rotate_on_blackjack": _switch(
        N_("A blackjack takes the deal"),
        yes=N_("A winning blackjack takes the deal (the first from the dealer’s left)."),
        no=N_("A blackjack does not take the deal."),
    ),
    "rounds": _choice(
        N_("Rounds in the evening"),
        {0: (N_("0 is until someone ends it"), N_("The evening lasts until someone ends it."))},
        N_("The evening ends after round %(value)s."),
    ),
    "words": _choice(
        N_("Words"),
        {
            "blackjack": (N_("Dealer, hit, stand"), N_("We say dealer, hit, stand and blackjack.")),
            "pontoon": (N_("Banker, twist, stick"), N_("We say banker, twist, stick and pontoon.")),
        },
    ),
}
