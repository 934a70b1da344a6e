"""Brings data of version 2 up to version 3, as plain JSON, before the strict shapes read it.

The database's migration and the import of an export both come through here. Data that is not laid out as expected is
passed on as it is, for the shapes to refuse.
"""

from typing import Any

from companion.evening.money import nets
from companion.store.formats.rules import RULES

Json = dict[str, Any]


def _decimals(table: Json) -> int:
    """The decimals of the table's currency by the installed Babel, which version 2 asked each time."""
    return nets.decimals_for(RULES.read_at(table.get("rules"), "rules"))


def _kitty(table: Json) -> bool | None:
    """Whether the table had a kitty, by the payments that were ticked. Version 2 did not ask."""
    noted = table.get("handovers")
    handovers = [each for each in noted if type(each) is dict] if type(noted) is list else []
    if any(None in (each.get("payer"), each.get("payee")) for each in handovers):
        return True
    return False if any(each.get("purpose") != "brought_forward" for each in handovers) else None


# The keys that version 3 added, by kind of object, each with the value that version 2 meant, as it is stored. A value
# may be a function of the old object.
ADDED: dict[str, Json] = {
    "table": {"decimals": _decimals, "house_shares": None, "kitty": _kitty, "repriced": []},
    "order": {"unjoined": []},
    "opening": {"kitty": None},
}


def upgraded(kind: str, data: Any) -> Any:
    """A copy of an object of this kind, or of a list of them, with the keys that it lacks for version 3."""
    if type(data) is list:
        return [upgraded(kind, each) for each in data]
    if type(data) is not dict:
        return data
    return data | {key: new(data) if callable(new) else new for key, new in ADDED[kind].items() if key not in data}
