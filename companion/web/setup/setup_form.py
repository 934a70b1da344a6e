"""The set-up form: names, a game, money or none, a way of entry, and the table's own changes to that game.

It is read in the same way from an address and from a form that was sent, so it needs no script.
"""

from collections.abc import Mapping, Sequence

from companion.evening import actions as do
from companion.evening.chips import starting_pile
from companion.evening.names import checked_name, tidy
from companion.evening.play import seating
from companion.game.moves import WayOfEntry
from companion.game.presets import PRESETS, parse_rules, spell_rules
from companion.game.refusal import Fault, Refused
from companion.game.rule_types import spelled
from companion.game.rules import Rules
from companion.web.setup.rules_form import MONEY_KEYS, Field, RulesForm, rule_texts, suggested_currency
from companion.words import language, refusals
from companion.words.language import _
from companion.words.money import currency as currency_words
from companion.words.setup import rules as rules_words
from companion.words.setup import ways_of_entry

GAMES = ("family", "kitchen", "pontoon", "casino")
# What the switch for money sets, besides the pile.
MONEY_VALUES = {key: spell_rules(PRESETS["money"])[key] for key in ("bank", "buy_in")}
_SET_BY_MONEY = (*MONEY_VALUES, "starting_chips")
_NAME_FIELDS_SHOWN = 4
_NO_RULES = ("drawn", "own", "money", "pile", "entry", "group", "debts", "rules_name", "lang", "tap", "csrf_token")


def game_values(preset: str) -> dict[str, str]:
    """What choosing this game puts in the form. The currency is no part of a game."""
    values = spell_rules(PRESETS[preset]) | {"entry": seating.usual_entry(PRESETS[preset]).value}
    return {key: text for key, text in values.items() if key != "currency"}


def differences(rules: Rules, preset: str) -> dict[str, str]:
    """The rules in force that are not this game's."""
    texts, game = spell_rules(rules), PRESETS[preset]
    return {key: texts[key] for key in rules.keys_in_force() if getattr(rules, key) != getattr(game, key)}


def nearest_preset(rules: Rules) -> str:
    alike = [key for key, game in PRESETS.items() if rules.for_money or not game.for_money]
    return min(alike, key=lambda preset: len(differences(rules, preset)))


def rules_query(rules: Rules) -> dict[str, str]:
    """The shortest address for these rules."""
    preset = nearest_preset(rules)
    currency = {"currency": rules.currency} if rules.for_money else {}
    return {"preset": preset} | differences(rules, preset) | currency


def setup_query(rules: Rules, names: Sequence[str] = (), entry: str = "") -> dict[str, str]:
    """For `url_for("home.index", **…)`: the set-up form, filled in."""
    players = {f"player_{seat}": name for seat, name in enumerate(names, start=1) if name}
    return rules_query(rules) | ({"entry": entry} if entry else {}) | players


def group_query(given: Mapping[str, str]) -> dict[str, str]:
    """What the form says about a group, for an address that leads back to it."""
    return {key: given[key] for key in ("group", "debts") if given.get(key)}


def in_brief(rules: Rules, entry: WayOfEntry) -> list[str]:
    """The nearest game, its price, how these rules differ from it, and the way of entry, in a few words each."""
    preset = nearest_preset(rules)
    price = [currency_words.price(rules)] if rules.for_money else []
    return [rules_words.game(preset).label, *price, *_changes(rules, preset), ways_of_entry.way(entry).label]


def _changes(rules: Rules, preset: str) -> list[str]:
    """Leaves out what is shown with the price."""
    priced = (*MONEY_KEYS, "starting_chips", *["bank"] * rules.dealer_banks) if rules.for_money else MONEY_KEYS
    keys = [key for key in differences(rules, preset) if key not in priced]
    with language.terms(rules.words):
        return [rules_words.setting(key, getattr(rules, key)) for key in keys]


def names_a_game(given: Mapping[str, str]) -> bool:
    """Whether an address says anything about the game or its way of entry."""
    return bool(rule_texts(given) or {"preset", "entry"} & set(map(spelled, given)))


class SetupForm:
    def __init__(self, given: Mapping[str, str]) -> None:
        given = {spelled(key): text for key, text in given.items()}
        self.errors: dict[str, str] = {}
        self.preset = self._read_preset(given)
        self.names = [given.get(f"player_{seat}", "") for seat in range(1, seating.MOST_AT_THE_TABLE + 1)]
        while self.names and not tidy(self.names[-1]):
            self.names.pop()
        for seat, text in enumerate(self.names, start=1):
            if tidy(text):
                self._read_name(seat, text, [])
        self.people = max(len(self.names), 2) if self.names else _NAME_FIELDS_SHOWN
        typed = rule_texts(given) | ({"entry": spelled(given["entry"])} if given.get("entry") else {})
        self.own = _own(typed, given, self.preset)
        self.money = bool(given.get("money"))
        self._read_rules({key: typed[key] for key in self.own if key != "entry"})
        self.entry = self._read_entry(typed["entry"]) if "entry" in self.own else seating.usual_entry(self.rules)

    def _read_rules(self, own: dict[str, str]) -> None:
        """Lays the table's own rules over what money sets, and that over the game."""
        game, own = PRESETS[self.preset], {"currency": suggested_currency()} | own
        self.rules_form = RulesForm(game, own)
        self.suggested_pile = starting_pile.suggested(self.rules_form.rules, self.people)
        if self.money and self.rules_form.rules.for_chips:
            self.rules_form = RulesForm(game, MONEY_VALUES | {"starting_chips": str(self.suggested_pile)} | own)
        self.rules = self.rules_form.rules
        # Money that came with the address keeps the bank and the pile that came with it.
        if self.preset == "money" or (self.rules_form.asks_for_money and not self.money):
            self.own += [key for key in _SET_BY_MONEY if key not in self.own]
            self.money = self.rules_form.asks_for_money
            self.preset = "family" if self.preset == "money" else self.preset

    def _read_name(self, seat: int, text: str, taken: list[str]) -> str | None:
        try:
            return checked_name(text, taken)
        except Refused as refusal:
            self.errors[f"player_{seat}"] = refusals.say(refusal)
            return None

    def _read_preset(self, given: Mapping[str, str]) -> str:
        preset = spelled(given.get("preset", "")) or "family"
        for key in sorted(given.keys() - rule_texts(given).keys()):
            try:
                parse_rules({key: preset})
            except Refused as refusal:
                # An address may carry keys for others, but one that is nearly a rule's was meant as that rule.
                if refusal.fault is Fault.NO_SUCH_PRESET or (refusal.fault is Fault.MISSPELT_RULE and _is_loose(key)):
                    self.errors["preset"] = refusals.say(refusal)
        return preset if preset in PRESETS else "family"

    def _read_entry(self, text: str) -> WayOfEntry:
        if text not in list(WayOfEntry):
            self.errors["entry"] = ways_of_entry.unknown(text)
            return seating.usual_entry(self.rules)
        try:
            seating.check_entry(self.rules, WayOfEntry(text))
        except Refused as refusal:
            self.errors["entry"] = refusals.say(refusal)
        return WayOfEntry(text)

    def entries(self) -> list[WayOfEntry]:
        """The ways that these rules allow."""
        return [entry for entry in WayOfEntry if _allows(self.rules, entry)]

    def name_fields(self) -> list[Field]:
        """One for each seat. Those up to the first after the last name are shown, and never fewer than four."""
        names = self.names + [""] * (seating.MOST_AT_THE_TABLE - len(self.names))
        shown = max(_NAME_FIELDS_SHOWN, len(self.names) + 1)
        keyed = ((seat, f"player_{seat}", name) for seat, name in enumerate(names, start=1))
        return [
            Field(key, _("Player %(number)s", number=seat), name, [], "", self.errors.get(key, ""), seat <= shown)
            for seat, key, name in keyed
        ]

    def changes(self) -> list[str]:
        """How these rules differ from the game's, in a few words each."""
        return _changes(self.rules, self.preset)

    def query_with(self, rules: Rules) -> dict[str, str]:
        """The address of this form with other rules. Each field that they do not change stays as it was typed."""
        same = [key for key in self.own if key != "entry" and getattr(rules, key) == getattr(self.rules, key)]
        entry = self.entry.value if "entry" in self.own else ""
        return setup_query(rules, self.names, entry) | {key: self.rules_form.texts[key] for key in same}

    @property
    def has_errors(self) -> bool:
        return bool(self.errors or self.rules_form.errors)

    def read_opening(self) -> do.Open | None:
        """None if anything is wrong, with each mistake beside its field."""
        names: list[str] = []
        for seat, text in enumerate(self.names + [""] * (2 - len(self.names)), start=1):
            if name := self._read_name(seat, text, names):
                names.append(name)
        return None if self.has_errors else do.Open(tuple(names), self.rules, self.entry)


def _own(typed: Mapping[str, str], given: Mapping[str, str], preset: str) -> list[str]:
    """The keys that the table set for itself, which outlast a change of game.

    A form says which game filled its fields (`drawn`), which pile was suggested (`pile`), and which fields were set
    by hand before (`own`).
    """
    by_money = MONEY_VALUES | {"starting_chips": given.get("pile", "")} if given.get("money") else {}
    if given.get("drawn") not in PRESETS:
        game = game_values(preset)
        return [key for key, text in typed.items() if key in ("entry", *by_money) or spelled(text) != game.get(key)]
    game, kept = game_values(given["drawn"]), given.get("own", "").split()
    filled_in = {*game.items(), *by_money.items()}
    return [key for key, text in typed.items() if key in kept or (key, spelled(text)) not in filled_in]


def _is_loose(key: str) -> bool:
    return not key.startswith("player_") and key not in _NO_RULES


def _allows(rules: Rules, entry: WayOfEntry) -> bool:
    try:
        seating.check_entry(rules, entry)
    except Refused:
        return False
    return True
