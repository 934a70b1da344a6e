"""Builds the site, serves it under a sub-path on loopback, and drives it in a Chromium that keeps its storage."""

import base64
import os
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import Error

from tests.support.browser.tablet import Tablet

CHECKOUT = Path(__file__).parents[3]
SUB_PATH = "games/blackjack"
FLAGS = ["--disable-gpu", "--no-proxy-server"]
PATIENCE_MS = 180_000  # for Python to start, on a busy machine
# In the app's worker, until `release()` is run there.
HOLD_BACK_THE_ODDS = """() => {
  const { postMessage } = Worker.prototype;
  const released = new Promise((resolve) => (self.release = resolve));
  Worker.prototype.postMessage = function(message) { released.then(() => postMessage.call(this, message)); };
}"""
_STORE_DATABASE = """async ([site, encoded]) => {
  const { BLOCK } = await import(`${site}app/static/device/block-file.js`);
  const { BlockStore } = await import(`${site}app/static/device/block-store.js`);
  const content = new Uint8Array(await (await fetch(`data:;base64,${encoded}`)).arrayBuffer());
  const blocks = Array.from({ length: Math.ceil(content.length / BLOCK) }, (_, number) =>
    ({ id: 1, number, bytes: content.slice(number * BLOCK, (number + 1) * BLOCK) }));
  const store = new BlockStore();
  await store.claim();
  const cuts = (await store.load(() => false)).map(({ id }) => [id, 0]);
  const index = [{ path: "/kept/data/companion.db", id: 1, size: content.length, modified: Date.now() }];
  await store.save({ index, cuts, blocks });
}"""


def build_site(folder):
    """Builds into the sub-path of `folder`, and returns the finished process."""
    return subprocess.run([CHECKOUT / ".ci/site", folder / SUB_PATH], capture_output=True, text=True)


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, *ignored):
        self.server.asked.append(self.path)

    def log_error(self, *ignored):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosting(folder, port=0):
    """A plain host of static files. Yields it with the site's `url`, and the paths it was `asked` for."""
    with _Host(("127.0.0.1", port), partial(_Files, directory=folder)) as host:
        host.url, host.asked = f"http://127.0.0.1:{host.server_port}/{SUB_PATH}/", []
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class _FramedPage:
    """The frame that shows the app, with the keyboard and the touch screen of the tab round it."""

    def __init__(self, tab):
        self._tab = tab

    def __getattr__(self, name):
        frame = self._tab.frame("app")
        return getattr(frame if hasattr(frame, name) else self._tab, name)


class Device(Tablet):
    """A tablet whose `page` is the app's frame. `tab` is the outer page, and `profile` the browser's folder."""

    def __init__(self, chromium, profile, url, **options):
        program = shutil.which("chromium")
        launch = partial(chromium.launch_persistent_context, profile, executable_path=program, args=FLAGS)
        super().__init__(SimpleNamespace(new_context=launch), f"{url}app", **options)
        self.url, self.tab, self.page = url, self.page, _FramedPage(self.page)
        self.context.set_default_timeout(PATIENCE_MS)

    def close(self):
        with suppress(Error):
            self.context.close()

    def open(self, address=""):
        self.tab.goto(self.url + address)
        return self.ready()

    def ready(self):
        self.tab.wait_for_selector("#cover[hidden]", state="attached")
        return self

    def notice(self, name):
        """What the outer page says, once it shows that notice."""
        return self.tab.wait_for_selector(f"[data-notice={name}]:visible").inner_text()

    def in_the_app_worker(self, script):
        [worker] = (each for each in self.tab.workers if each.url.endswith("/app-worker.js"))
        return worker.evaluate(script)

    def running_workers(self):
        """Their scripts' names. Playwright does not list a worker that another has started."""
        targets = self.context.browser.new_browser_cdp_session().send("Target.getTargets")["targetInfos"]
        return {target["url"].rpartition("/")[2] for target in targets if target["type"] == "worker"}

    def processes(self):
        """The browser's own processes, each with its `type`, `id` and `cpuTime`."""
        return self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]

    def kill(self):
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        self.close()

    def store_database(self, file):
        """Makes this file the device's only one, with the app closed. The site must be installed and hosted."""
        self.tab.goto(f"{self.url}licences/README.txt")
        self.tab.evaluate(_STORE_DATABASE, [self.url, base64.b64encode(file.read_bytes()).decode()])

    def end_the_evening(self):
        self.tap("Menu")
        self.tap("End the evening")
        self.page.wait_for_url("**/result*")

    def import_file(self, path):
        self.page.goto(f"{self.origin}/evenings")
        self.page.locator("[type=file]").set_input_files(path)
        with self.page.expect_navigation():
            self.tap("Import")
