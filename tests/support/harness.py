"""Starts the real server and the real browser, on loopback, for tests and tools."""

import logging
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

from werkzeug.serving import make_server

# Not "localhost", which browsers treat as secure: a tablet on plain http lacks several of their features.
TABLET_HOST = "tablet.test"
# The servers started here must not change how this computer sleeps.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"


class Server:
    def __init__(self, folder):
        self.folder, self.port, self.process = folder, 0, None

    def start(self):
        flags = ["--no-browser", "--port", str(self.port), "--data", str(self.folder), "--host-name", TABLET_HOST]
        self.process = subprocess.Popen([sys.executable, "-m", "companion", *flags], stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.tablet_url = f"http://{TABLET_HOST}:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@contextmanager
def running_server(folder):
    server = Server(folder)
    server.start()
    try:
        yield server
    finally:
        server.kill()


@contextmanager
def serving(app):
    """Serves a WSGI app from this process, and yields its address."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


def launch_chromium(playwright):
    flags = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {TABLET_HOST} 127.0.0.1"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


# Run in a page, this stands for half a second's pause: a script taps faster than any finger, and page.js would take
# a tap on the spot that loaded the page for the second half of a double tap.
PAUSE = "sessionStorage.removeItem('last-press')"
