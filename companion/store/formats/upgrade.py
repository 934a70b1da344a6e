"""Brings data of version 2 up to version 3, as plain JSON, before the strict shapes read it.

The database's migration and the import of an export both come through here. Data that is not laid out as expected is
passed on as it is, for the shapes to refuse.
"""

from collections.abc import Callable
from typing import Any

from companion.evening.money import nets
from companion.store.formats.rules import RULES

Json = dict[str, Any]


def _decimals(table: Json) -> int:
    """Version 2 asked Babel each time, so the Babel that is installed knows the unit that its amounts are in."""
    return nets.decimals_for(RULES.read_at(table.get("rules"), "rules"))


def _kitty(table: Json) -> bool | None:
    """Version 2 did not ask, but went by the payments that were ticked."""
    noted = table.get("handovers")
    handovers = [each for each in noted if type(each) is dict] if type(noted) is list else []
    if any(None in (each.get("payer"), each.get("payee")) for each in handovers):
        return True
    return False if any(each.get("purpose") != "brought_forward" for each in handovers) else None


# The keys that version 3 added, by kind of object, each with the value that version 2 meant, as it is stored. A value
# may be a function of the old object. Actions and events go by their word, as in "do:settle" and "event:counted".
ADDED: dict[str, Json] = {
    "table": {
        "decimals": _decimals,
        "house_shares": None,
        "kitty": _kitty,
        "repriced": [],
    },
    "person": {},
    "stint": {},
    "correction": {},
    "handover": {},
    "record": {},
    "round": {},
    "seat": {},
    "hand": {},
    "order": {"unjoined": []},
    "do:open": {"kitty": None},
}

# The kinds of object that each kind holds, by key: one, or a list of them.
_INSIDE: dict[str, dict[str, str]] = {
    "table": {
        "people": "person",
        "stint": "stint",
        "passed_from": "stint",
        "handovers": "handover",
        "correction": "correction",
        "round": "round",
        "payout": "record",
    },
    "correction": {"record": "record", "round": "round"},
    "record": {"round": "round"},
    "round": {"seats": "seat", "dealer": "hand"},
    "seat": {"hands": "hand"},
    "entry": {"action": "do", "events": "event", "record": "record"},
    "do": {"then": "do", "handover": "handover", "handovers": "handover"},
    "event": {"handover": "handover"},
}


def upgraded(kind: str, data: Any) -> Any:
    """A copy of an object of this kind, or of a list of them, with the keys that it lacks for version 3."""
    if type(data) is list:
        return [upgraded(kind, each) for each in data]
    if type(data) is not dict:
        return data
    added = ADDED.get(f"{kind}:{data.get(kind)}" if kind in ("do", "event") else kind, {})
    inside = {key: upgraded(inner, data[key]) for key, inner in _INSIDE.get(kind, {}).items() if key in data}
    missing = {key: value(data) if callable(value) else value for key, value in added.items() if key not in data}
    return data | inside | missing


def from_version(version: int) -> Callable[[str, Any], Any]:
    """`upgraded` for version 2. Data of version 3 is left as it is, so that a key which it lacks is an error."""
    return upgraded if version == 2 else lambda kind, data: data
