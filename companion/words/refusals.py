"""The sentence for each fault. A placeholder takes the refusal's fact of that name."""

from fractions import Fraction

from companion.evening.faults import TableFault
from companion.evening.table import Table
from companion.game.cards import Card
from companion.game.hand import Hand
from companion.game.moves import Choice, Declared
from companion.game.prompts import Prompt
from companion.game.refusal import Fault, Faults, Refused
from companion.game.round import Who
from companion.game.rules import Rules
from companion.words.amounts import written
from companion.words.groups import league
from companion.words.language import N_, _
from companion.words.money import currency
from companion.words.people import Names, isolated, name, quoted, whose
from companion.words.setup.rules import allowed
from companion.words.table import hands, prompts

SENTENCES: dict[Faults, str] = {
    Fault.NOT_A_CARD: N_("%(given)s is not a card: use A, 2 to 10, T, J, Q or K."),
    Fault.NO_SUCH_MOVE: N_("There is no move %(given)s."),
    Fault.NO_SUCH_PRESET: N_("There is no preset %(given)s: choose %(known)s."),
    Fault.NO_SUCH_RULE: N_("There is no house rule %(given)s."),
    Fault.MISSPELT_RULE: N_("There is no house rule %(given)s. Did you mean %(guess)s?"),
    Fault.RULE_VALUE: N_("%(key)s must be %(allowed)s, not %(given)s."),
    Fault.LIMITS_CROSSED: N_("The minimum stake (%(lowest)s) is above the maximum (%(highest)s)."),
    Fault.LINE_TOO_LONG: N_("A round may be at most %(most)s characters long."),
    Fault.NOT_A_ROUND: N_("This is not a round (one JSON object a line): %(detail)s."),
    Fault.NO_UP_CARD_GIVEN: N_("The dealer’s up card is missing."),
    Fault.TOO_MANY_SEATS: N_("A round has %(most)s players at most."),
    Fault.STAKE_UNDER_POINTS: N_("%(person)s has a stake, but there is none when scoring is points."),
    Fault.STAKE_MISSING: N_("%(person)s has no stake."),
    Fault.WHOLE_POINTS: N_("Points are whole numbers."),
    Fault.STAKE_LIMITS: N_("%(person)s’s stake must be a whole number from %(lowest)s to %(highest)s."),
    Fault.AMOUNT_NOT_WHOLE: N_("An amount of chips must be a whole number, written without quotes, not %(given)s."),
    Fault.ADDED_LIMITS: N_("A double adds from 1 to %(stake)s."),
    Fault.DOUBLE_IS_EXACT: N_("A double adds exactly the stake, %(stake)s, at this table."),
    Fault.ADDED_WITHOUT_DOUBLE: N_("Only a doubled hand adds to its stake."),
    Fault.PRICE_LIMITS: N_("This card costs from %(lowest)s to %(highest)s."),
    Fault.CANNOT_STAKE: N_("%(person)s holds only %(chips)s, and cannot stake %(stake)s."),
    Fault.CANNOT_DOUBLE: N_("%(person)s needs %(amount)s more to double, and has %(left)s left."),
    Fault.CANNOT_SPLIT: N_("%(person)s needs %(amount)s more to split, and has %(left)s left."),
    Fault.CANNOT_INSURE: N_("%(person)s needs %(amount)s more to insure, and has %(left)s left."),
    Fault.CANNOT_BUY: N_("%(person)s needs %(amount)s more to buy that card, and has %(left)s left."),
    Fault.CANNOT_LOSE: N_("%(person)s does not hold enough chips to lose that many."),
    Fault.RANK_USED_UP: N_("The pack holds only %(count)s %(cards)s, and they are all on the table."),
    Fault.TENS_USED_UP: N_("The pack holds only %(count)s ten-value cards, and they are all on the table."),
    Fault.NO_STAKES: N_("This evening is played for points, without chips."),
    Fault.NO_DOUBLING: N_("There is no doubling at this table."),
    Fault.NO_DOUBLE_AFTER_SPLIT: N_("A split hand may not double at this table."),
    Fault.DOUBLE_TOTALS: N_("Doubling is for hard %(lowest)s to %(highest)s only, and %(person)s has %(hand)s."),
    Fault.NO_SPLITTING: N_("There is no splitting at this table."),
    Fault.RANKS_DIFFER: N_("%(first)s and %(second)s are not a pair here: the ranks must match."),
    Fault.MOST_HANDS: N_("%(person)s already has %(most)s hands, the most allowed."),
    Fault.ACES_SPLIT_ONCE: N_("Aces are split only once at this table."),
    Fault.SPLIT_ACE_STOPS: N_("A split ace gets one card only."),
    Fault.NO_SURRENDER: N_("There is no surrender at this table."),
    Fault.NO_INSURANCE: N_("There is no insurance at this table."),
    Fault.NO_BUYING: N_("Cards cannot be bought at this table."),
    Fault.BUY_AFTER_HIT: N_("No card can be bought after a plain hit."),
    Fault.FIFTH_CARD_SAFE: N_("Four cards that count 11 or less cannot buy the fifth."),
    Fault.BELOW_MIN_STAND: N_("Nobody may stand below %(lowest)s at this table."),
    Fault.NO_SUCH_KIND: N_("“%(declared)s” cannot be entered for that hand at this table."),
    Fault.TOO_MANY_SPOTS: N_("The most spots that %(person)s may play is %(most)s."),
    Fault.NOT_NOW: N_("Not now. %(prompt)s"),
    Fault.NOT_BY_CARDS: N_("This round is not entered by cards."),
    Fault.INSURANCE_IS_OPEN: N_("Insurance is on offer: close it first."),
    Fault.INSURANCE_IS_CLOSED: N_("Insurance is offered only with an ace up, before anyone plays."),
    Fault.EMPTY_SEAT: N_("Nobody is playing in seat %(seat)s."),
    Fault.CARD_IS_GONE: N_("That card is no longer on the table."),
    Fault.MUST_FINISH_FIRST: N_("%(who)s must finish first, or would get that card."),
    Fault.ALL_MARKED: N_("Every seat is marked. Settle, or touch a seat to change it."),
    Fault.ALREADY_ENDED: N_("That hand has already ended."),
    Fault.NOT_A_PAIR: N_("%(first)s and %(second)s are not a pair."),
    Fault.FIRST_TWO_CARDS_ONLY: N_("That is allowed only on a hand’s first two cards."),
    Fault.SPLIT_CANNOT_SURRENDER: N_("A split hand cannot surrender."),
    Fault.SPLIT_IS_NOT_BLACKJACK: N_("21 after a split is not blackjack at this table."),
    Fault.NEEDS_TWO_CARDS: N_("%(who)s needs two cards first."),
    Fault.CARD_IS_DUE: N_("%(who)s has paid for a card, and must take it."),
    Fault.ALREADY_DOUBLED: N_("This hand has already doubled."),
    Fault.WRONG_NUMBER_OF_CARDS: N_("That does not fit the number of cards that this hand has paid for."),
    Fault.DOUBLE_CANNOT_BUST: N_("A hand doubled on 11 or less cannot end like that."),
    Fault.HAND_HAS_ENDED: N_("%(who)s had %(hand)s, and could play no further."),
    Fault.DOUBLE_HAS_ENDED: N_("%(who)s had the one card of a double, and could play no further."),
    Fault.FIFTH_CARD_ENDED: N_("%(who)s had five cards, and could play no further."),
    Fault.ENDED_BY_PEEK: N_("The dealer’s blackjack ended the round before anyone played."),
    Fault.HAND_UNFINISHED: N_("%(who)s is not complete."),
    Fault.TOTAL_AGAINST_CARDS: N_("The dealer’s cards cannot come to that (%(declared)s)."),
    Fault.CARD_MUST_STAY: N_("That card can be changed, but not taken away."),
    Fault.NOT_A_HIT: N_("Only a card that was entered as a hit can follow a missed Stand."),
    Fault.REST_DOES_NOT_FIT: N_("What came after that card does not fit a missed Stand, so undo back to it. %(cause)s"),
    Fault.NOTHING_SAID: N_("Nothing is marked, so there is nothing to settle."),
    Fault.MARK_RULES_IT_OUT: N_("%(who)s is marked “%(mark)s”, and such a hand cannot do that. Change the mark first."),
    Fault.PLAYED_AFTER_PEEK: N_("%(who)s cannot play on after the dealer’s blackjack."),
    Fault.BEATEN_BY_BLACKJACK: N_("%(who)s cannot win or push against the dealer’s blackjack."),
    Fault.BEATEN_BY_FIVE_CARDS: N_("%(who)s cannot win or push against the dealer’s five cards."),
    Fault.BOUGHT_FIVE_CARDS: N_("%(who)s bought three cards, and so has five cards or is bust."),
    Fault.PUSH_AGAINST_BUST: N_("%(who)s cannot push when the dealer is bust."),
    Fault.TIES_LOSE: N_("%(who)s cannot push: the dealer wins ties at this table."),
    Fault.LOW_DOUBLE_AGAINST_BUST: N_("%(who)s doubled on 11 or less: that cannot lose to a bust."),
    Fault.NO_SUCH_PAIR: N_("No pair can be split into the hands marked for %(person)s."),
    Fault.MARKS_NEED_MORE_CARDS: N_("The pack holds only %(count)s %(cards)s: too few for %(who)s."),
    Fault.DEALER_CANNOT_HAVE_BOTH: N_("The dealer is marked “%(declared)s”, and cannot be bust as well."),
    Fault.PEEK_FOUND_NONE: N_("That card makes blackjack, but the peek found none."),
    Fault.PEEK_WOULD_HAVE_FOUND: N_("The peek would have found that blackjack before anyone played."),
    Fault.DEALER_STANDS: N_("Dealer stands on %(final)s: set that card aside."),
    Fault.DEALER_IS_BUST: N_("Dealer is already bust: set that card aside."),
    Fault.DEALER_HAS_BLACKJACK: N_("Dealer has blackjack: set that card aside."),
    Fault.DEALER_HAS_FIVE_CARDS: N_("Dealer stops at five cards: set that card aside."),
    Fault.DEALER_NEED_NOT_PLAY: N_("Dealer need not play: set that card aside."),
    Fault.DEALER_MUST_DRAW: N_("The dealer has %(final)s and must draw."),
    Fault.HOLE_CARD_MISSING: N_("The dealer’s hole card is missing, and a result depends on it."),
    Fault.DEALER_UNFINISHED: N_("The dealer’s hand is not complete, and a result depends on it."),
    TableFault.NO_NAME: N_("Type a name."),
    TableFault.NAME_TOO_LONG: N_("A name may have %(most)s characters at most, and this has %(length)s."),
    TableFault.NAME_TAKEN: N_("Two people cannot both be %(name)s. Add an initial to one."),
    TableFault.NOTE_TOO_LONG: N_("A note may have %(most)s characters at most."),
    TableFault.NOTE_NEEDED: N_("Add a note, so that the history says why."),
    TableFault.CHIPS_LIMITS: N_("Give a whole number of chips from %(lowest)s to %(highest)s."),
    TableFault.MINIMUM_ABOVE_CHIPS: N_("The minimum stake (%(lowest)s) is above the starting chips (%(chips)s)."),
    TableFault.SAME_RULES: N_("These are the rules already."),
    TableFault.LENGTH_BELOW_PLAYED: N_("Give more than the %(played)s played so far, or end the evening now."),
    TableFault.STARS_BELOW_EARNED: N_("Give more than the %(earned)s that the leader has, or end the evening now."),
    TableFault.NOT_SETTLED: N_("Round %(number)s has not been settled."),
    TableFault.SEAT_COUNT: N_("Give one result for each seat of round %(number)s."),
    TableFault.COUNT_EVERYONE: N_("Count the pile of everyone at the table."),
    TableFault.COUNT_IS_OVER: N_("The piles hold %(chips)s more than they should."),
    TableFault.COUNT_IS_SHORT: N_("The piles hold %(chips)s fewer than they should."),
    TableFault.NO_SUCH_HANDOVER: N_("That payment is not part of this evening."),
    TableFault.SCORING_IS_FIXED: N_("An evening is scored one way throughout. Start a new one."),
    TableFault.CHIPS_ARE_HANDED_OUT: N_("Play has begun, so the starting chips are fixed. Anyone can buy more."),
    TableFault.DECKS_ARE_FIXED: N_("The house rules fix the number of decks."),
    TableFault.NO_CREDIT_NEEDED: N_("The dealer needs no credit at this table."),
    TableFault.POINTS_NEED_ROUNDS: N_("A game for points has no chips to keep the score. Choose another way of entry."),
    TableFault.NO_MONEY: N_("This evening is not played for money."),
    TableFault.ONLY_BETWEEN_ROUNDS: N_("That can be done only between rounds. Finish this one, or void it."),
    TableFault.ROUND_IN_PLAY: N_("Round %(number)s is already in play."),
    TableFault.DEAL_FIRST: N_("Tap Deal to start the round first."),
    TableFault.NO_ROUND: N_("No round is in play. A settled round is voided from the history."),
    TableFault.CHIPS_KEEP_THE_SCORE: N_("The chips keep the score tonight, so rounds are not entered."),
    TableFault.ENDED: N_("The evening has ended."),
    TableFault.STILL_OPEN: N_("The evening is still open."),
    TableFault.TABLE_MOVED_ON: N_("The table has moved on since that was shown, so nothing was changed."),
    TableFault.CORRECTION_IS_OPEN: N_("Round %(number)s is being corrected. Confirm or cancel that first."),
    TableFault.NO_CORRECTION: N_("No round is being corrected."),
    TableFault.ROUND_HAS_CHANGED: N_("Round %(number)s has been changed since this was shown. Look at it again."),
    TableFault.ALREADY_VOIDED: N_("Round %(number)s is voided already."),
    TableFault.NOTHING_TO_RESTORE: N_("Round %(number)s already counts as it was played."),
    TableFault.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    TableFault.ALREADY_SETTLED: N_("That round is settled already."),
    TableFault.CANNOT_COVER: N_("%(person)s holds %(holds)s, and cannot cover %(due)s. Choose how to go on."),
    TableFault.LOWER_STAKES_NO_HELP: N_("Lower stakes would not help now."),
    TableFault.STRANGER: N_("That person is not part of this evening."),
    TableFault.TABLE_SIZE: N_("A table takes 2 to %(most)s people."),
    TableFault.TABLE_FULL: N_("The table is full: it seats %(most)s."),
    TableFault.EVENING_FULL: N_("An evening takes %(most)s people in all. Start a new one."),
    TableFault.NOBODY_CAN_PLAY: N_("Nobody can play this round."),
    TableFault.NOT_IN_THE_ROUND: N_("%(person)s is not playing this round."),
    TableFault.CHOOSE_ANOTHER: N_("Choose somebody else."),
    TableFault.DONE_ALREADY: N_("That is done already."),
    TableFault.LAST_ONE_PLAYING: N_("%(person)s is the last one playing. End the evening instead."),
    TableFault.DEALS_ALREADY: N_("%(person)s is dealing already."),
    TableFault.CANNOT_DEAL: N_("%(person)s is not playing, and so cannot deal."),
    TableFault.DEALER_CANNOT_SKIP: N_("%(person)s is dealing. Pass the deal first."),
    **currency.SENTENCES,
    **league.SENTENCES,
}


def say(refusal: Refused, table: Table | None = None) -> str:
    """The sentence for a refusal. Give the table wherever there is one, for its names and its rules."""
    if table is None:
        return say_of(refusal, Rules(), {})
    return say_of(refusal, table.on_felt.rules if table.on_felt else table.rules, table.names)


def say_of(refusal: Refused, rules: Rules, names: Names) -> str:
    values = {key: _value(key, fact, rules, names) for key, fact in refusal.facts.items()}
    match refusal.facts:
        case {"key": str(key)}:
            values["allowed"] = allowed(key)
        case {"card": Card() as card}:
            values["cards"] = hands.plural(card)
    return _(SENTENCES[refusal.fault], **values)


def _value(key: str, fact: object, rules: Rules, names: Names) -> str:
    if key == "given":
        return quoted(fact)
    match fact:
        case int() if key == "person":
            return name(names, fact)
        case int() | Fraction():
            return written(fact)
        case Who():
            return whose(names, fact)
        case Choice.SURRENDER:
            return _("surrendered")
        case Hand():
            return hands.total(rules, fact)
        case Card():
            return hands.face(fact)
        case Declared():
            return hands.declared(rules, fact)
        case Prompt():
            # A child may be adding the total up, and a refusal must not give it away.
            return prompts.line(fact, rules, names, hide_totals=True)
        case Refused():
            return say_of(fact, rules, names)
    return isolated(str(fact))
