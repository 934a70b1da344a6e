"""Every address that the app serves, so that a page added later is held to the same guards."""

import re
from urllib.parse import urlencode

from companion.store.evenings import catalogue
from companion.store.groups import records
from tests.support.founding import found


def routes(app, game, method, **instead):
    """Each endpoint that takes `method`, with an address of it in this evening."""
    token = catalogue.find(game.db, game.id).watch_token
    values = {"id": game.id, "token": token, "number": 1, "person": 2, "kind": "json", "filename": "base.css"} | instead
    values.setdefault("group", _group_of(game))
    urls = app.url_map.bind("localhost")
    paths = {
        rule.endpoint: urls.build(rule.endpoint, _arguments(rule, values), method)
        for rule in app.url_map.iter_rules()
        if method in rule.methods
    }
    named = urlencode({"name": game.table.names[2]})
    return {endpoint: f"{path}?{named}" if endpoint.startswith("person.") else path for endpoint, path in paths.items()}


def _group_of(game):
    """The evening is given one if it has none. Its name cannot be taken for English."""
    group = records.of_evening(game.db, game.id) or found(game.db, f"Пятница {len(records.listed(game.db))}", like=game)
    return group.id


def _arguments(rule, values):
    """An argument that takes one of several words gets the first."""
    choices = {name: first for first, name in re.findall(r"<any\((\w+)[^)]*\):(\w+)>", rule.rule)}
    return {name: values.get(name, choices.get(name, 1)) for name in rule.arguments}


def contents(db):
    """All that is stored, less what is only worked out or made on demand."""
    return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in ("evenings", "entries", "devices")}
