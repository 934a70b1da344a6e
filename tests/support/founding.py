"""Groups for tests, made as the pages make them."""

import secrets

from companion.evening import actions as do
from companion.evening.groups.group import Group, Season
from companion.game.moves import WayOfEntry
from companion.game.rules import Rules
from companion.store.database import now
from companion.store.evenings import starting
from companion.store.groups import records
from tests.support.driver import Scorekeeper


def found(db, name="Friday", people=(), rules=None, entry="cards", like=None):
    """With the people and rules of the evening `like`, if one is given. Past evenings join in."""
    if like:
        people, rules, entry = like.table.names.values(), like.table.rules, like.table.entry
    group = Group(secrets.token_hex(6), name, rules or Rules(), WayOfEntry(entry), (), (Season("", now()),)).knowing(
        people
    )
    records.create(db, group, with_past=True)
    return group


def next_evening(db, group, names="North East South", with_debts=False, rules=None):
    group = records.find(db, group.id)
    opening = do.Open(tuple(names.split()), rules or group.rules, group.entry)
    return Scorekeeper(db, starting.start_once(db, opening, "", group, with_debts))


def played(game, *rounds):
    game.rounds(*rounds)
    game.do(do.End())
    return game
