"""The evenings that the table benchmark plays, with their servers and viewers."""

import http.client
import multiprocessing
import random
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.store import database
from companion.store.caches import reviews
from companion.store.evenings import catalogue
from companion.store.exchange import evening_file
from companion.store.log.entries import Log
from companion.store.taps import codec
from tests.support.browser.tablet import Tablet
from tests.support.harness import running_server
from tests.support.scorekeeper import Scorekeeper, stored_evening

POLL_SECONDS = 0.6
SECONDS_BETWEEN_TAPS, SECONDS_TO_LEAVE_THE_PAGE_ALONE = 0.04, 0.15
SECONDS_OF_A_DOUBLE_TAP = 0.5


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def store_old_evenings(folder, count):
    id, _ = stored_evening(folder, rounds=20)
    with closing(database.connect(folder)) as db, database.writing(db):
        checked = evening_file.check(evening_file.document(db, catalogue.find(db, id)))
        for n in range(count - 1):
            evening_file.add(db, checked._replace(id=f"{n:012x}"))


def poll_as_viewers(count, port, token, polling):
    def viewer():
        link, tag = http.client.HTTPConnection("127.0.0.1", port), '"0"'
        time.sleep(random.random() * POLL_SECONDS)
        while True:
            link.request("GET", f"/watch/{token}/view", headers={"If-None-Match": tag})
            response = link.getresponse()
            tag = (response.read() and response.headers["ETag"]) or tag
            time.sleep(POLL_SECONDS)

    for _ in range(count):
        threading.Thread(target=viewer).start()
    polling.set()


class Game:
    """An evening that has been played this far, being served."""

    def __init__(self, stack, rounds, old_evenings, viewers):
        self.viewers = viewers
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if old_evenings:
            store_old_evenings(folder, old_evenings)
        self.id, (self.revision, table, *_) = stored_evening(folder, rounds=rounds)
        with closing(database.connect(folder)) as db:
            self.token = catalogue.find(db, self.id).watch_token
            reviews.catch_up(Log(db, self.id))
        self.actions = sample.play(table, 10**6, seed=2)
        self.server = stack.enter_context(running_server(folder))
        self.last_action = None
        self.keeper = Scorekeeper(self.server.port, self.id)

    @contextmanager
    def watched(self):
        spawning = multiprocessing.get_context("spawn")
        polling = spawning.Event()
        viewers = spawning.Process(target=poll_as_viewers, args=[self.viewers, self.server.port, self.token, polling])
        viewers.start()
        try:
            assert polling.wait(30)
            yield
        finally:
            viewers.kill()

    def tap(self):
        time.sleep(SECONDS_BETWEEN_TAPS)
        self.revision += 1
        return timed(self.keeper.tap, self.revision - 1, next(self.actions))

    def open(self, browser, path):
        tablet = Tablet(browser, self.server.tablet_url)
        tablet.page.goto(tablet.origin + path)
        return tablet

    def touch(self, tablet):
        """Presses the next key. A stake or a purchase before it, which has no key, is entered untimed."""
        while not isinstance(action := next(self.actions), do.Deal | do.Play):
            detail = f"{{ tap: {codec.encode(action)}, label: '' }}"
            tablet.evaluate(f"document.dispatchEvent(new CustomEvent('companion:tap', {{ detail: {detail} }}))")
            self._await_answer(tablet)
        if do.Deal() in (action, self.last_action):
            time.sleep(SECONDS_OF_A_DOUBLE_TAP)  # other keys have just come under the finger
        name = "deal" if action == do.Deal() else action.move.replace("nobody-else", "enter")
        tablet.touch(f"#key-{name}")
        self.last_action = action
        self._await_answer(tablet)

    def _await_answer(self, tablet):
        self.revision += 1
        time.sleep(SECONDS_TO_LEAVE_THE_PAGE_ALONE)
        tablet.wait_for(f"main[data-revision='{self.revision}']")
