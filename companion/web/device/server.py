"""Answers one request at a time, with no sockets and no threads. static/device/app-worker.js calls it."""

import gc
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from flask import request
from jinja2 import FileSystemBytecodeCache
from werkzeug.test import EnvironBuilder, run_wsgi_app

from companion.odds import questions, remote, worker
from companion.store import database, housekeeping
from companion.store.evenings import catalogue
from companion.web.app import create_app
from companion.web.context import Settings
from companion.web.device.cookies import Jar
from companion.web.device.routes import LazyRule
from companion.web.edition import Edition

COMPILED_TEMPLATES = Path(__file__).with_name("compiled")
_DEVICE = Edition(
    networked=False,
    frame_ancestors="'self'",
    compiled_templates=FileSystemBytecodeCache(str(COMPILED_TEMPLATES)),
    exposes_files=False,
    rule_class=LazyRule,
)
_LONGEST_BREAK = timedelta(hours=12)


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    patience: float  # for how many seconds the request is worth repeating as odds arrive; 0 if it lacked none
    is_sheets: bool


class Server:
    """`root` is the path under which the browser sees the app."""

    def __init__(self, folder: Path, root: str) -> None:
        self.app = create_app(folder / "data", edition=_DEVICE)
        self._odds = remote.Client()
        self._root = root
        self._jar = Jar(folder / "cookies.json")
        self._settings: Settings = self.app.extensions["companion"]
        self._settings.connections.most_kept = 1
        self._to_review: set[str] = set()
        self._is_sheets = False
        self.app.before_request(self._note_sheets)
        # What has been loaded lasts until the end, and looking through it for garbage would hold up a tap.
        gc.freeze()

    def answer(self, method: str, path: str, query: str, headers: dict[str, str], body: memoryview) -> Answer:
        """Every request counts as the host's: none can come from another device."""
        asked = EnvironBuilder(
            path,
            f"http://localhost{self._root}",
            query,
            method,
            headers=(headers | {"cookie": self._jar.header(headers.get("cookie", ""))}).items(),
            data=bytes(body),
            environ_base={"REMOTE_ADDR": "127.0.0.1"},
        )
        self._odds.patience, self._is_sheets = 0, False
        with questions.answered_by(self._odds.answer):
            content, status, sent = run_wsgi_app(self.app, asked.get_environ(), buffered=True)
        # Left to itself, Python keeps the garbage of some hundreds of taps here, and its heap never shrinks.
        gc.collect(0)
        self._jar.keep(sent.getlist("Set-Cookie"))
        sent.remove("Set-Cookie")
        code = int(status[:3])
        may_repeat = method == "GET" or code == 503
        return Answer(code, list(sent), b"".join(content), self._odds.patience if may_repeat else 0, self._is_sheets)

    def _note_sheets(self) -> None:
        self._is_sheets = request.blueprint == "sheets"

    def review(self) -> None:
        """Reviews the evenings that have changed, as far as the odds have arrived."""
        self._to_review |= self._settings.housekeeper.take_changed()
        with questions.answered_by(self._odds.answer):
            while self._to_review:
                evening = self._to_review.pop()
                try:
                    with suppress(*database.Fault), closing(database.connect(self._settings.folder)) as db:
                        housekeeping.review(db, evening)
                except worker.Busy:
                    self._to_review.add(evening)
                    return

    def next_question(self) -> bytes | None:
        """For the worker that works out odds."""
        return self._odds.next_question()

    def receive_odds(self, answer: memoryview) -> None:
        self._odds.receive(bytes(answer))

    def is_between_evenings(self) -> bool:
        """An evening that nobody ended counts as over after a long break."""
        with suppress(*database.Fault), closing(database.connect(self._settings.folder)) as db:
            return not catalogue.any_in_play(db, since=datetime.now().astimezone() - _LONGEST_BREAK)
        return True

    def close(self) -> None:
        self._settings.connections.close()
