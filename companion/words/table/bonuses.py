"""All that is said of each bonus hand in `game.ranking.BONUSES`, as it stands in the catalogue."""

from typing import NamedTuple

from companion.words.language import N_


class BonusTexts(NamedTuple):
    name: str
    held: str
    label: str
    rule_off: str
    rule: str
    rule_for_points: str
    phrase: str
    phrase_for_points: str


BONUS_TEXTS = {
    "three_sevens": BonusTexts(
        name=N_("three sevens"),
        held=N_("%(who)s has three sevens"),
        label=N_("Three sevens pay"),
        rule_off=N_("Three sevens are an ordinary 21."),
        rule=N_("Three sevens beat all but the dealer’s blackjack, and pay %(value)s."),
        rule_for_points=N_("Three sevens beat all but the dealer’s blackjack."),
        phrase=N_("three sevens pay %(value)s"),
        phrase_for_points=N_("three sevens win"),
    ),
}
