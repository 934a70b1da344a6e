"""Plain questions about how a table plays, each answer with the rules that it stands for."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from companion.game.presets import PRESETS, parse_rules, spell_rules
from companion.game.rules import Rules
from companion.words.language import N_


class Answer(NamedTuple):
    text: str
    sets: str  # rule keys and values, as in an address
    is_true_of: Callable[[Rules], bool] = lambda rules: False  # rules that it describes already, and leaves alone

    @property
    def changes(self) -> dict[str, str]:
        return dict(pair.split("=") for pair in self.sets.split())

    def applies(self, rules: Rules) -> bool:
        """The first key is what an answer is about."""
        key = next(iter(self.changes))
        return key == "preset" or self.given(rules).applies(key)

    def given(self, rules: Rules) -> Rules:
        """These rules with this answer. Another game brings only the rules that the table has left at the default."""
        if self.is_true_of(rules):
            return rules
        if "preset" not in self.changes:
            return parse_rules(self.changes, rules)
        chosen = spell_rules(rules).items() - spell_rules(Rules()).items()
        return parse_rules(dict(chosen), PRESETS[self.changes["preset"]])


class Question(NamedTuple):
    key: str
    text: str
    answers: dict[str, Answer]

    def answers_under(self, rules: Rules) -> dict[str, Answer]:
        return {key: answer for key, answer in self.answers.items() if answer.applies(rules)}


def _ask(key: str, text: str, /, **answers: Answer) -> Question:
    return Question(key, text, answers)


QUESTIONS = (
    _ask(
        "game",
        N_("What do you say when you want another card?"),
        blackjack=Answer(N_("“Hit”, or just “card”"), "words=blackjack"),
        pontoon=Answer(N_("“Twist”"), "preset=pontoon", lambda rules: rules.words == "pontoon"),
    ),
    _ask(
        "shows",
        N_("Do you see one of the dealer’s cards?"),
        yes=Answer(N_("Yes, one lies face up"), "up_card=true"),
        no=Answer(N_("No, both are face down"), "up_card=false"),
    ),
    _ask(
        "draws",
        N_("When does the dealer stop drawing?"),
        any17=Answer(N_("At 17 or more"), "dealer_draws=to_17 dealer_hits_soft_17=false"),
        hard17=Answer(N_("At 17, but not with an ace counting 11"), "dealer_draws=to_17 dealer_hits_soft_17=true"),
        freely=Answer(N_("Whenever they like"), "dealer_draws=freely"),
    ),
    _ask(
        "pays",
        N_("Who pays the winners?"),
        house=Answer(N_("A pile of chips that is nobody’s"), "scoring=chips bank=house"),
        dealer=Answer(N_("The dealer, from their own chips"), "scoring=chips bank=dealer"),
        points=Answer(N_("Nobody: we count wins and losses"), "scoring=points stars=0"),
    ),
    _ask(
        "tie",
        N_("You and the dealer both have 19. Who wins?"),
        nobody=Answer(N_("Nobody wins"), "ties=push blackjack_tie=push", lambda rules: rules.ties == "push"),
        dealer=Answer(N_("The dealer wins"), "ties=dealer blackjack_tie=dealer", lambda rules: rules.ties == "dealer"),
    ),
    _ask(
        "natural",
        N_("You stake 10, and are dealt an ace and a king. What do you win?"),
        ten=Answer("10", "blackjack_pays=1:1"),
        twelve=Answer("12", "blackjack_pays=6:5"),
        fifteen=Answer("15", "blackjack_pays=3:2"),
        twenty=Answer("20", "blackjack_pays=2:1"),
    ),
    _ask(
        "raise",
        N_("May you stake more after seeing your cards?"),
        double=Answer(N_("Yes, by doubling for one more card"), "double_on=any buying=false"),
        some=Answer(N_("Only by doubling on 9, 10 or 11"), "double_on=9-11 buying=false"),
        buy=Answer(N_("Yes, by buying cards"), "buying=true double_on=none", lambda rules: rules.buying),
        no=Answer(N_("No"), "double_on=none buying=false"),
    ),
    _ask(
        "pair",
        N_("May you split a pair into two hands?"),
        again=Answer(N_("Yes, and split again"), "max_hands=4", lambda rules: rules.max_hands > 2),
        once=Answer(N_("Yes, once"), "max_hands=2"),
        no=Answer(N_("No"), "max_hands=1"),
    ),
    _ask(
        "five",
        N_("You hold five cards without going over. What happens?"),
        nothing=Answer(
            N_("Nothing special"), "five_card_win=false dealer_five_cards=false", lambda rules: not rules.five_card_win
        ),
        win=Answer(
            N_("I win"),
            "five_card_win=true five_card_pays=1:1",
            lambda rules: rules.five_card_win and rules.five_card_pays != "2:1",
        ),
        double=Answer(N_("I win double"), "five_card_pays=2:1 five_card_win=true"),
    ),
    _ask(
        "deal",
        N_("When does someone else deal?"),
        count=Answer(
            N_("After a few rounds"), "rotate_every=5 rotate_on_blackjack=false", lambda rules: rules.rotate_every > 1
        ),
        each=Answer(N_("After every round"), "rotate_every=1 rotate_on_blackjack=false"),
        natural=Answer(
            N_("When a player wins with blackjack"),
            "rotate_every=0 rotate_on_blackjack=true",
            lambda rules: rules.rotate_on_blackjack,
        ),
        never=Answer(N_("Never"), "rotate_every=0 rotate_on_blackjack=false"),
    ),
)


class Progress(NamedTuple):
    rules: Rules
    answered: dict[str, str]
    waiting: list[Question]


def follow(replies: Mapping[str, str], rules: Rules) -> Progress:
    """`rules` as the replies change them, in order. One that is no answer ("not sure") changes nothing."""
    answered, waiting = dict[str, str](), list[Question]()
    for question in QUESTIONS:
        answers = question.answers_under(rules)
        if not answers:
            continue
        if waiting or question.key not in replies:
            waiting.append(question)
            continue
        reply = answered[question.key] = replies[question.key]
        rules = answers[reply].given(rules) if reply in answers else rules
    return Progress(rules, answered, waiting)
