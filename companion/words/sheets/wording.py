"""A table's rules in a few words each, and its name."""

from collections.abc import Iterable
from dataclasses import replace

from companion.game.presets import PRESETS
from companion.game.rule_types import RuleValue
from companion.game.rules import HOUSE_RULES, Rules
from companion.words import amounts
from companion.words.language import N_, _, ngettext
from companion.words.money import currency
from companion.words.setup.rules import game
from companion.words.table.bonuses import BONUS_TEXTS

# None stands for every value that has no phrase of its own.
_PHRASES: dict[str, dict[RuleValue | None, str]] = {
    "shuffle": {"when_low": N_("shuffle when the cards run low")},
    "up_card": {False: N_("no dealer’s card is shown")},
    "dealer_draws": {"freely": N_("dealer draws at will")},
    "dealer_hits_soft_17": {True: N_("dealer draws on soft 17"), False: N_("dealer stands on soft 17")},
    "peek": {True: N_("dealer peeks"), False: N_("no peek")},
    "double_on": {
        "any": N_("double on any two cards"),
        "none": N_("no doubling"),
        None: N_("double on hard %(value)s"),
    },
    "double_for_less": {True: N_("double for less")},
    "double_after_split": {True: N_("double after a split"), False: N_("no double after a split")},
    "max_hands": {1: N_("no splitting"), 2: N_("split once"), None: N_("split to %(value)s hands")},
    "split_on": {"rank": N_("pairs by rank")},
    "resplit_aces": {True: N_("aces split again")},
    "hit_split_aces": {True: N_("split aces play on")},
    "surrender": {True: N_("surrender allowed")},
    "insurance": {True: N_("insurance offered")},
    "buying": {True: N_("cards can be bought")},
    "min_stand": {0: "", None: N_("stand on %(value)s or more only")},
    "draw_on_soft_21": {True: N_("soft 21 may draw on")},
    "spots": {None: N_("up to %(value)s hands each")},
    "blackjack_pays": {None: N_("blackjack pays %(value)s")},
    "blackjack_tie": {"dealer": N_("dealer wins tied blackjacks")},
    "ties": {"dealer": N_("dealer wins equal totals")},
    "split_blackjack": {True: N_("blackjack counts after a split")},
    "five_card_win": {True: N_("five cards win")},
    "five_card_pays": {"1:1": "", None: N_("five cards pay %(value)s")},
    **{key: {"none": "", None: texts.phrase} for key, texts in BONUS_TEXTS.items()},
    "dealer_five_cards": {True: N_("dealer’s five cards win")},
    "dealer_collects_double": {True: N_("dealer collects double")},
    "odd_chips": {"down": N_("odd chip to the dealer"), "up": N_("odd chip to the player")},
    "bank": {"dealer": N_("dealer plays with their own chips")},
    "scoring": {"points": N_("played for points")},
    "rotate_on_blackjack": {True: N_("blackjack takes the deal")},
}
_FORBIDDEN = {("double_on", "none"), ("max_hands", 1)}


def table_name(rules: Rules) -> str:
    """The game's name, whatever the table has settled about decks, chips and its length."""
    for preset, usual in PRESETS.items():
        plays_alike = not (set(_differing(replace(rules, decks=usual.decks), usual)) & _PHRASES.keys())
        if plays_alike and rules.for_money == usual.for_money and rules.words == usual.words:
            return game(preset).label
    return _("Our table")


def unusual(rules: Rules) -> list[str]:
    """A phrase for each rule that differs from the usual game."""
    keys = _differing(rules, Rules())
    # "Five cards pay 2:1" says that they win, and "first to 10 stars" what is played for.
    implied = {"five_card_win": "five_card_pays", "scoring": "stars"}
    return _phrases(rules, (key for key in keys if implied.get(key) not in keys))


def rules_in_brief(rules: Rules, decks: int | None) -> list[str]:
    """The rules that a chart is for. A forbidden move goes unnamed, so that nobody looks for it."""
    keys = [
        key
        for key in rules.keys_in_force()
        if (HOUSE_RULES[key].affects_odds or key == "dealer_draws") and (key, getattr(rules, key)) not in _FORBIDDEN
    ]
    return _phrases(replace(rules, decks=decks or rules.decks), keys)


def _differing(rules: Rules, usual: Rules) -> list[str]:
    return [key for key in rules.keys_in_force() if getattr(rules, key) != getattr(usual, key)]


def _phrases(rules: Rules, keys: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (_phrase(rules, key) for key in keys))))


def _phrase(rules: Rules, key: str) -> str:
    value = getattr(rules, key)
    match key:
        case "decks" if value == "auto":
            return _("1 deck (up to four people)")
        case "decks":
            return ngettext("%(count)s deck", "%(count)s decks", value, count=value)
        case _ if key in BONUS_TEXTS and value != "none" and not rules.for_chips:
            return _(BONUS_TEXTS[key].phrase_for_points)
        case "min_stake" | "max_stake":
            lowest, highest = amounts.written(rules.min_stake), amounts.written(rules.max_stake)
            return _("stakes from %(lowest)s to %(highest)s", lowest=lowest, highest=highest)
        case "stars":
            return ngettext("first to %(count)s star", "first to %(count)s stars", value, count=amounts.written(value))
        case "buy_in":
            return currency.price(rules)
        case "rotate_every" if value:
            return ngettext("%(count)s round for each dealer", "%(count)s rounds for each dealer", value, count=value)
        case "rotate_every" if not rules.rotate_on_blackjack:
            return _("one dealer all evening")
    phrases = _PHRASES.get(key, {})
    message = phrases.get(value, phrases.get(None))
    return _(message, value=str(value).replace("-", "–")) if message else ""
