"""Who the rules favour and what each is worth, in plain words."""

from dataclasses import dataclass

from companion.game.rules import Rules
from companion.odds import questions
from companion.words import amounts
from companion.words.language import N_, _, ngettext
from companion.words.setup.rules import label, option_label

# For points the dealer scores nothing, so a tilt falls on everyone alike and matters less.
_LOPSIDED = {"chips": 0.02, "points": 0.05}


@dataclass(frozen=True)
class Verdict:
    """Who the rules favour. `notes` qualify `sentence`, and `warning` is empty unless the game is lopsided."""

    sentence: str
    notes: tuple[str, ...]
    warning: str


@dataclass(frozen=True)
class RuleWorth:
    """`rule` names the choice, and `sentence` says who gains by it."""

    key: str
    rule: str
    sentence: str


def verdict(rules: Rules, people: int = 2) -> Verdict:
    edge = questions.edge_of(rules, people)
    warning = _warning(rules, people, edge) if abs(edge) >= _LOPSIDED[rules.scoring] else ""
    return Verdict(edge_sentence(rules, edge), notes(rules, edge), warning)


def rule_worths(rules: Rules, people: int = 2) -> list[RuleWorth]:
    """What each rule that differs from the usual does to the odds, the largest effect first."""
    return [
        RuleWorth(key, _choice(rules, key), _worth_sentence(rules, edge))
        for key, edge in questions.effects(rules, people)
    ]


def busy() -> str:
    return _("The odds are still being worked out. Try again in a moment.")


def edge_sentence(rules: Rules, edge: float) -> str:
    if not _in_a_thousand(edge):
        return _("The game is as good as even: neither the dealer nor the players come out ahead.")
    if rules.for_chips:
        said = N_("The dealer wins about %(rate)s.") if edge > 0 else N_("The players win about %(rate)s.")
    else:
        said = N_("A player loses about %(rate)s.") if edge > 0 else N_("A player gains about %(rate)s.")
    return _(said, rate=_rate(rules, edge))


def notes(rules: Rules, edge: float) -> tuple[str, ...]:
    found = []
    if rules.dealer_banks and _in_a_thousand(edge):
        if rules.rotate_every:
            found.append(_("The bank goes round the table, so this evens out."))
        elif rules.rotate_on_blackjack:
            found.append(_("A blackjack takes the bank, so this evens out over a long evening."))
        else:
            found.append(_("The bank stays with one person, so this does not even out."))
    if rules.dealer_is_free:
        found.append(_("This assumes that the dealer draws to 17. One who chooses well does better."))
    return tuple(found)


def _in_a_thousand(edge: float) -> int:
    return round(1000 * abs(edge))


def _rate(rules: Rules, edge: float) -> str:
    count = _in_a_thousand(edge)
    shown = amounts.number(count)
    if rules.for_chips:
        # Translators: stands for %(rate)s in sentences such as "The dealer wins about %(rate)s."
        return ngettext(
            "%(count)s chip in every 1,000 staked", "%(count)s chips in every 1,000 staked", count, count=shown
        )
    return ngettext("%(count)s point in every 1,000 hands", "%(count)s points in every 1,000 hands", count, count=shown)


def _choice(rules: Rules, key: str) -> str:
    option = option_label(key, getattr(rules, key))
    # Translators: a house rule and what it is set to, such as "Blackjack pays: 2:1".
    return _("%(rule)s: %(choice)s", rule=label(key), choice=option)


def _worth_sentence(rules: Rules, edge: float) -> str:
    if not _in_a_thousand(edge):
        return _("Makes almost no difference.")
    if edge > 0:
        return _("Costs the players about %(rate)s.", rate=_rate(rules, edge))
    return _("Gives the players about %(rate)s.", rate=_rate(rules, edge))


def _warning(rules: Rules, people: int, edge: float) -> str:
    """Names the one choice that, put back to its default, would level the game most."""
    key, share = max(questions.effects(rules, people), key=lambda found: edge * found.edge)
    facts = {"rule": _choice(rules, key), "rate": _rate(rules, share)}
    if edge > 0:
        return _("These rules strongly favour the dealer. “%(rule)s” alone costs the players about %(rate)s.", **facts)
    return _("These rules strongly favour the players. “%(rule)s” alone costs the dealer about %(rate)s.", **facts)
