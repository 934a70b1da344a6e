"""The app's cookies, kept in a file, since a service worker can neither read nor set the browser's."""

import json
from contextlib import suppress
from pathlib import Path


class Jar:
    """A cookie lasts until the app replaces or empties it."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._values: dict[str, str] = json.loads(file.read_text()) if file.exists() else {}

    def header(self, set_by_scripts: str) -> str:
        return "; ".join([*(f"{name}={value}" for name, value in self._values.items() if value), set_by_scripts])

    def keep(self, set_cookie_headers: list[str]) -> None:
        pairs = (header.partition(";")[0].partition("=") for header in set_cookie_headers)
        values = self._values | {name: value for name, _, value in pairs}
        if values != self._values:
            self._values = values
            # With no room left, the cookie lasts until the app is closed.
            with suppress(OSError):
                draft = self._file.with_suffix(".part")
                draft.write_text(json.dumps(values))
                draft.replace(self._file)
