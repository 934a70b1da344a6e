"""Plain questions about how a table plays, each answer with the rules that it stands for."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.game.presets import parse_rules
from companion.game.rules import HOUSE_RULES, Rules
from companion.words.language import N_


class Answer(NamedTuple):
    text: str
    sets: str  # rule keys and values, as in an address

    @property
    def changes(self) -> dict[str, str]:
        return dict(pair.split("=") for pair in self.sets.split())

    def applies(self, rules: Rules) -> bool:
        """The first key is what an answer is about."""
        key = next(iter(self.changes))
        return key == "preset" or HOUSE_RULES[key].applies(self.given(rules))

    def given(self, rules: Rules) -> Rules:
        return parse_rules(self.changes, None if "preset" in self.changes else rules)


class Question(NamedTuple):
    key: str
    text: str
    answers: dict[str, Answer]

    def answers_under(self, rules: Rules) -> dict[str, Answer]:
        return {key: answer for key, answer in self.answers.items() if answer.applies(rules)}


def _ask(key: str, text: str, /, **answers: tuple[str, str]) -> Question:
    return Question(key, text, {name: Answer(*answer) for name, answer in answers.items()})


QUESTIONS = (
    _ask(
        "game",
        N_("What do you say when you want another card?"),
        blackjack=(N_("“Hit”, or just “card”"), "preset=family"),
        pontoon=(N_("“Twist”"), "preset=pontoon"),
    ),
    _ask(
        "shows",
        N_("Do you see one of the dealer’s cards?"),
        yes=(N_("Yes, one lies face up"), "up_card=true"),
        no=(N_("No, both are face down"), "up_card=false"),
    ),
    _ask(
        "draws",
        N_("When does the dealer stop drawing?"),
        any17=(N_("At 17 or more"), "dealer_draws=to_17 dealer_hits_soft_17=false"),
        hard17=(N_("At 17, but not with an ace counting 11"), "dealer_draws=to_17 dealer_hits_soft_17=true"),
        freely=(N_("Whenever they like"), "dealer_draws=freely"),
    ),
    _ask(
        "pays",
        N_("Who pays the winners?"),
        house=(N_("A pile of chips that is nobody’s"), "scoring=chips bank=house"),
        dealer=(N_("The dealer, from their own chips"), "scoring=chips bank=dealer"),
        points=(N_("Nobody: we count wins and losses"), "scoring=points"),
    ),
    _ask(
        "tie",
        N_("You and the dealer both have 19. Who wins?"),
        nobody=(N_("Nobody wins"), "ties=push blackjack_tie=push"),
        dealer=(N_("The dealer wins"), "ties=dealer blackjack_tie=dealer"),
    ),
    _ask(
        "natural",
        N_("You stake 10, and are dealt an ace and a king. What do you win?"),
        ten=("10", "blackjack_pays=1:1"),
        twelve=("12", "blackjack_pays=6:5"),
        fifteen=("15", "blackjack_pays=3:2"),
        twenty=("20", "blackjack_pays=2:1"),
    ),
    _ask(
        "raise",
        N_("May you stake more after seeing your cards?"),
        double=(N_("Yes, by doubling for one more card"), "double_on=any buying=false"),
        some=(N_("Only by doubling on 9, 10 or 11"), "double_on=9-11 buying=false"),
        buy=(N_("Yes, by buying cards"), "buying=true double_on=none"),
        no=(N_("No"), "double_on=none buying=false"),
    ),
    _ask(
        "pair",
        N_("May you split a pair into two hands?"),
        again=(N_("Yes, and split again"), "max_hands=4"),
        once=(N_("Yes, once"), "max_hands=2"),
        no=(N_("No"), "max_hands=1"),
    ),
    _ask(
        "five",
        N_("You hold five cards without going over. What happens?"),
        nothing=(N_("Nothing special"), "five_card_win=false dealer_five_cards=false"),
        win=(N_("I win"), "five_card_win=true five_card_pays=1:1"),
        double=(N_("I win double"), "five_card_pays=2:1 five_card_win=true"),
    ),
    _ask(
        "deal",
        N_("When does someone else deal?"),
        count=(N_("After a few rounds"), "rotate_every=5 rotate_on_blackjack=false"),
        each=(N_("After every round"), "rotate_every=1 rotate_on_blackjack=false"),
        natural=(N_("When a player wins with blackjack"), "rotate_every=0 rotate_on_blackjack=true"),
        never=(N_("Never"), "rotate_every=0 rotate_on_blackjack=false"),
    ),
)


class Progress(NamedTuple):
    rules: Rules
    answered: dict[str, str]
    waiting: list[Question]


def follow(replies: Mapping[str, str]) -> Progress:
    """As far as the replies go, in order. One that is no answer ("not sure") leaves the usual rule."""
    rules, answered, waiting = Rules(), {}, list[Question]()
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


def decided_keys() -> set[str]:
    return {key for question in QUESTIONS for answer in question.answers.values() for key in answer.changes}
