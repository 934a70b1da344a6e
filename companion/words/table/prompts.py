"""The line that says what happens now in a round."""

from companion.evening.controls.keypad import Job, open_choices
from companion.game import prompts
from companion.game.moves import Choice, WayOfEntry
from companion.game.prompts import Ask, Prompt
from companion.game.ranking import Kind
from companion.game.round import Phase, Round
from companion.game.rules import Rules
from companion.words.amounts import listed
from companion.words.language import N_, _, pgettext
from companion.words.people import Names, whose
from companion.words.table import hands
from companion.words.table.bonuses import BONUS_TEXTS

_LINES = {
    Ask.UP_CARD: N_("Which card does the dealer show?"),
    Ask.INSURANCE: N_("Ace up: offer insurance"),
    Ask.PEEK: N_("Dealer must peek: is it blackjack?"),
    Ask.FIRST_CARD: N_("%(who)s: first card?"),
    Ask.SECOND_CARD: N_("%(who)s: second card?"),
    Ask.BLACKJACK_TOO: N_("Dealer has blackjack. Has %(who)s one too?"),
    Ask.TOTAL: N_("%(who)s: what is the total?"),
    Ask.DOUBLED_TOTAL: N_("%(who)s doubled: what is the total?"),
    Ask.DOUBLED_CARD: N_("%(who)s doubles: one card"),
    Ask.BOUGHT_CARD: N_("%(who)s buys a card: which is it?"),
    Ask.SPLIT_OR_STAND: N_("%(who)s has two aces. Split or stand?"),
    Ask.CARD_OR_STAND: N_("%(who)s has %(total)s. Card or stand?"),
    Ask.MUST_HIT: N_("%(who)s has %(total)s, and needs another card"),
    Ask.WHOSE_CARD: N_("%(who)s has %(total)s. Did they take the %(card)s, or stand?"),
    Ask.RESULTS: N_("Mark who won or pushed, then settle"),
    Ask.RESULTS_AGAINST_BUST: N_("Dealer is bust: mark who did not win, then settle"),
    Ask.RESULTS_AGAINST_BLACKJACK: N_("Dealer has blackjack: mark who has one too, then settle"),
    Ask.RESULTS_AGAINST_FIVE_CARDS: N_("Dealer has five cards: mark blackjacks and busts, then settle"),
    Ask.HOLE_CARD: N_("Dealer: turn the hole card"),
    Ask.DEALERS_FIRST_CARD: N_("Dealer: turn both cards. Which is the first?"),
    Ask.DEALERS_SECOND_CARD: N_("Dealer: second card?"),
    Ask.DEALER_MUST_DRAW: N_("Dealer has %(total)s: must draw"),
    Ask.DEALER_CHOOSES: N_("Dealer has %(total)s. Card or stand?"),
    Ask.DEALERS_TOTAL: N_("Dealer plays: what is the total?"),
    Ask.DEALERS_BLACKJACK: N_("Dealer need not draw. Has the dealer blackjack?"),
    Ask.HAD_BLACKJACK: N_("Dealer had blackjack all along"),
    Ask.HAS_BLACKJACK: N_("Dealer has blackjack"),
    Ask.HAS_FIVE_CARDS: N_("Dealer has five cards"),
    Ask.NEED_NOT_PLAY: N_("Dealer need not play"),
    Ask.IS_BUST: N_("Dealer is bust with %(total)s"),
    Ask.MUST_STAND: N_("Dealer must stand on %(total)s"),
    Ask.HAS_STOPPED: N_("Dealer stands on %(total)s"),
    Ask.MARKED: N_("The round is settled"),
}


def now(round: Round, names: Names, hide_totals: bool = False) -> str:
    """The line that says what happens now. With `hide_totals` it gives away no total of a hand in play."""
    prompt = prompts.prompt(round)
    if hide_totals and prompt.ask is Ask.DEALER_MUST_DRAW:
        return _("Dealer must draw")
    if hide_totals and prompt.ask is Ask.DEALER_CHOOSES:
        return _add_it_up(_("Dealer"), prompt)
    if prompt.who and prompt.ask in (Ask.CARD_OR_STAND, Ask.MUST_HIT) and (choices := open_choices(round)):
        who, moves = whose(names, prompt.who), _moves(round.rules, choices, may_stand=prompt.ask is Ask.CARD_OR_STAND)
        if hide_totals:
            # Translators: `moves` is a list such as "Card, double or stand".
            return _("%(who)s: add it up. %(moves)s?", who=who, moves=moves)
        return _("%(who)s has %(total)s. %(moves)s?", who=who, total=hands.total(round.rules, prompt.hand), moves=moves)
    return line(prompt, round.rules, names, hide_totals)


def _moves(rules: Rules, choices: list[Choice | Job], may_stand: bool) -> str:
    """The open moves as a list, from taking a card to standing."""
    words: dict[Choice | Job, str] = {
        Choice.DOUBLE: pgettext("in a list of moves", "double"),
        Job.BUY: pgettext("in a list of moves", "buy"),
        Choice.SPLIT: pgettext("in a list of moves", "split"),
        Choice.SURRENDER: pgettext("in a list of moves", "surrender"),
    }
    is_pontoon = rules.words == "pontoon"
    first = pgettext("in a list of moves", "Twist") if is_pontoon else pgettext("in a list of moves", "Card")
    last = [pgettext("in a list of moves", "stand")] if may_stand else []
    return listed([first, *(words[each] for each in choices), *last], either=True)


def _add_it_up(who: str, prompt: Prompt) -> str:
    if prompt.card:
        return _("%(who)s: add it up. Did they take the %(card)s, or stand?", who=who, card=hands.face(prompt.card))
    return _("%(who)s: add it up. Card or stand?", who=who)


def line(prompt: Prompt, rules: Rules, names: Names, hide_totals: bool = False) -> str:
    """The sentence for a prompt. With `hide_totals` it does not give away a player's total."""
    ask, hand = prompt.ask, prompt.hand
    who = whose(names, prompt.who) if prompt.who else ""
    if hide_totals and ask in (Ask.CARD_OR_STAND, Ask.MUST_HIT, Ask.WHOSE_CARD):
        return _add_it_up(who, prompt)
    if ask is Ask.IS_BUST and hand.declared:
        return _("Dealer is bust")
    if rules.words == "pontoon" and (call := _bankers_call(prompt, rules)):
        return call
    if ask is Ask.DEALER_CHOOSES and prompt.card:
        who, ask = _("Dealer"), Ask.WHOSE_CARD
    return _(_LINES[ask], who=who, total=hands.total(rules, hand), card=prompt.card and hands.face(prompt.card))


def _bankers_call(prompt: Prompt, rules: Rules) -> str:
    """A Pontoon banker's call, which names the lowest total that wins. Empty until the banker has finished."""
    if prompt.ask is Ask.HAS_FIVE_CARDS:
        return _("Dealer has a five-card trick")
    if prompt.ask not in (Ask.HAS_STOPPED, Ask.MUST_STAND):
        return ""
    total = prompt.hand.total.points
    if total < 21:
        return _("Dealer stands on %(total)s: %(lowest)s or better wins", total=total, lowest=total + 1)
    if rules.five_card_win:
        return _("Dealer has 21: only blackjacks and five-card tricks win")
    return _("Dealer has 21: only blackjacks win")


def aside(round: Round, names: Names, hide_totals: bool = False) -> str:
    """Why the turn has just moved on by itself, or a warning about the next key. Orders to move chips are apart."""
    if round.may_need_peek and round.rules.up_card:
        return _("With an ace or a ten-value card up, the dealer peeks first")
    if waiting := prompts.other_half_waits(round):
        return _("If the next card went to %(who)s, touch that hand first", who=whose(names, round.who(waiting)))
    place = prompts.just_ended(round)
    if place is None or round.phase is Phase.SHOWDOWN:
        return ""
    hand, kind, who = round.hand_at(place), round.kind_at(place), whose(names, round.who(place))
    total = hands.total(round.rules, hand)
    if kind is Kind.BUST:
        return (
            _("%(who)s is bust", who=who)
            if hand.declared or hide_totals
            else _("%(who)s is bust with %(total)s", who=who, total=total)
        )
    if kind is Kind.SURRENDERED:
        return _("%(who)s surrenders", who=who)
    if kind is Kind.FIVE_CARDS:
        pontoon = round.rules.words == "pontoon"
        return _("%(who)s has a five-card trick", who=who) if pontoon else _("%(who)s has five cards", who=who)
    if kind in BONUS_TEXTS:
        return _(BONUS_TEXTS[kind].held, who=who)
    if hand.stood or (round.entry is WayOfEntry.TOTALS and kind is Kind.TOTAL):
        return ""
    if hide_totals and not (hand.declared or kind is Kind.BLACKJACK):
        return _("%(who)s takes no more cards", who=who)
    return _("%(who)s has %(total)s", who=who, total=total)
