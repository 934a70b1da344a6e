"""House rules that are kept under a name."""

from companion.evening.groups.group import name_key
from companion.store.database import Database, writing
from companion.store.exchange import parts, versions
from companion.store.formats.groups import SAVED_RULES
from companion.store.formats.groups import SavedRules as SavedRules


def listed(db: Database) -> dict[int, SavedRules]:
    """All saved rules by id, in the order of their names."""
    found = ((id, SAVED_RULES.loads(stored)) for id, stored in db.execute("SELECT id, stored FROM saved_rules"))
    return dict(sorted(found, key=lambda each: name_key(each[1].name)))


def named(db: Database, name: str) -> int | None:
    return next((id for id, saved in listed(db).items() if name_key(saved.name) == name_key(name)), None)


def save(db: Database, saved: SavedRules) -> None:
    """Stores the rules, in place of any of that name."""
    with writing(db):
        _note_change(db, saved.name, saved)
        db.execute(
            "INSERT OR REPLACE INTO saved_rules VALUES (?, ?)", [named(db, saved.name), SAVED_RULES.dumps(saved)]
        )


def forget(db: Database, name: str) -> None:
    with writing(db):
        _note_change(db, name, None)
        db.execute("DELETE FROM saved_rules WHERE id = ?", [named(db, name)])


def find(db: Database, name: str) -> SavedRules | None:
    return listed(db).get(named(db, name) or 0)


def as_facts(saved: SavedRules | None) -> list[object]:
    return parts.of_value(saved and SAVED_RULES.write(saved))


def _note_change(db: Database, name: str, new: SavedRules | None) -> None:
    versions.note_change(db, parts.SAVED_RULES, name_key(name), as_facts(find(db, name)), as_facts(new))
