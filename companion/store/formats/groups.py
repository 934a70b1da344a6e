"""Groups, saved rules and carried debts, the same in the database and in exports."""

import re
from typing import NamedTuple

from companion.evening.groups.group import MOST_SEASONS, Group, Member, Season, checked_title, distinct
from companion.evening.money.debts import Carry, CarryEnd
from companion.evening.names import LONGEST_NAME, checked_note
from companion.evening.play import seating
from companion.game.moves import WayOfEntry
from companion.game.refusal import Refused
from companion.game.rules import HOUSE_RULES, Rules
from companion.store.formats.rounds import ENTRY
from companion.store.formats.rules import RULES
from companion.store.formats.shapes import FLAG, TEXT, TIME, WHOLE, keyed, many, parsed, provided


class SavedRules(NamedTuple):
    name: str
    rules: Rules
    entry: WayOfEntry


def _can_be_played(game: Group | SavedRules) -> bool:
    try:
        seating.check_rules(game.rules)
        seating.check_entry(game.rules, game.entry)
    except Refused:
        return False
    return True


def _are_distinct(members: tuple[Member, ...]) -> bool:
    spellings = [spelling for member in members for spelling in member.spellings]
    return distinct(spellings) == spellings


ID = provided(TEXT, re.compile("[0-9a-f]{12}").fullmatch)
TITLE = parsed(lambda text: checked_title(text, "title", needed=False))
NOTE = parsed(checked_note)
_NEEDED_TITLE = parsed(lambda text: checked_title(text, "name"))
# Not `checked_name`: the first release let through some names that are refused today.
_NAME = provided(TEXT, lambda name: 0 < len(name) <= LONGEST_NAME)
_PERSON = provided(WHOLE, lambda id: 1 <= id <= seating.MOST_IN_AN_EVENING)
_END = provided(keyed(CarryEnd, evening=ID, payer=_PERSON, payee=_PERSON), lambda end: end.payer != end.payee)

GROUP = provided(
    keyed(
        Group,
        id=ID,
        name=_NEEDED_TITLE,
        rules=RULES,
        entry=ENTRY,
        members=provided(many(keyed(Member, name=_NAME, also=many(_NAME), retired=FLAG)), _are_distinct),
        seasons=provided(many(keyed(Season, name=TITLE, started=TIME), least=1), lambda all: len(all) <= MOST_SEASONS),
    ),
    _can_be_played,
)
SAVED_RULES = provided(keyed(SavedRules, name=_NEEDED_TITLE, rules=RULES, entry=ENTRY), _can_be_played)
CARRY = provided(
    keyed(
        Carry,
        id=ID,
        amount=provided(WHOLE, lambda amount: 0 < amount < 10**12),
        currency=provided(TEXT, HOUSE_RULES["currency"].accepts),
        source=_END,
        target=_END,
        returned=FLAG,
    ),
    lambda carry: carry.source.evening != carry.target.evening,
)
