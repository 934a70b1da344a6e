"""A new group, from a form."""

from collections.abc import Iterable
from hashlib import sha256

from flask import request

from companion.evening.groups.group import Group, Season, add, checked_title, distinct
from companion.evening.names import tidy
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.store.database import now


def new_group(title: str, rules: Rules, entry: WayOfEntry, names: Iterable[str]) -> Group:
    """A group that is not stored yet. Its id follows from what was sent, so a form sent twice makes one group."""
    name = checked_title(title, "name")
    id = sha256(ascii((request.form["tap"], name)).encode()).hexdigest()[:12]
    group = Group(id, name, rules, entry, (), (Season("", now()),))
    for each in distinct(map(tidy, names)):
        group = add(group, each)
    return group
