"""The difference between two JSON documents, as paths and their new values: {"people/1/chips": "52"}."""

from typing import Any

from companion.store.formats.shapes import Damaged, Flaw


def between(old: Any, new: Any, path: str = "") -> dict[str, Any]:
    if old == new:
        return {}
    if type(old) is type(new) is dict and old.keys() == new.keys():
        keys = list(new)
    elif type(old) is type(new) is list and len(old) == len(new):
        keys = list(range(len(new)))
    else:
        return {path.removeprefix("/"): new}
    changed = [key for key in keys if old[key] != new[key]]
    return {at: value for key in changed for at, value in between(old[key], new[key], f"{path}/{key}").items()}


def applied(document: Any, changes: dict[str, Any]) -> Any:
    """A copy of the document with the changes made."""
    for path, value in changes.items():
        try:
            document = _with(document, path.split("/"), value)
        except (LookupError, ValueError) as error:
            raise Damaged(Flaw.UNKNOWN_KEY, None, path) from error
    return document


def _with(part: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    if type(part) not in (dict, list):
        raise KeyError(path[0])
    key, changed = int(path[0]) if type(part) is list else path[0], part.copy()
    changed[key] = _with(part[key], path[1:], value)
    return changed
