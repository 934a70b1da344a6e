"""The most memory that the site's process takes during an evening. It is read from /proc, so this needs Linux."""

import json
import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.browser.device import FLAGS

_HELPERS = """
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const until = async (isDone) => { while (!isDone()) await pause(50); };
  const page = () => document.querySelector("iframe")?.contentDocument;
  const revision = () => page()?.querySelector("main")?.dataset.revision;
  const press = async (key) => {
    const before = revision();
    page().body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await until(() => revision() !== before);
    await pause(500);
  };
  const visit = async (address, selector) => {
    const before = page();
    before.location.assign(address);
    await until(() => page() !== before && page().querySelector(selector));
    await pause(3000);
  };
"""


def _megabytes(group):
    """The private memory of the largest process in the group, which is the page's."""
    sizes = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            if os.getpgid(int(process.name)) == group:
                sizes.append(int((process / "smaps_rollup").read_text().split("Pss_Anon:")[1].split()[0]))
    return max(sizes) * 1024 / 1e6


@contextmanager
def _chromium(profile, url):
    """Yields its process group, and a way to run a script in the page. Playwright would hold every download."""
    ours, theirs = socket.socketpair()
    flags = [*FLAGS, "--headless", "--no-first-run", "--disable-background-networking", "--disable-component-update"]
    flags += [*["--no-sandbox"] * (os.geteuid() == 0), "--window-size=1024,768", f"--user-data-dir={profile}"]
    command = ["sh", "-c", 'exec chromium --remote-debugging-pipe "$@" 3<&0 4<&0', "chromium", *flags, url]
    ours.settimeout(300)
    replies, ids = ours.makefile(), count()

    def send(method, session=None, **params):
        message = {"id": next(ids), "method": method, "params": params} | ({"sessionId": session} if session else {})
        ours.sendall(json.dumps(message).encode() + b"\0")
        while (reply := json.loads("".join(iter(lambda: replies.read(1) or "\0", "\0")))).get("id") != message["id"]:
            pass
        return reply["result"]

    def run(script):
        [tab] = (each["targetId"] for each in send("Target.getTargets")["targetInfos"] if each["type"] == "page")
        session = send("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
        whole = f"(async () => {{ {_HELPERS} {script} }})()"
        assert "exceptionDetails" not in send("Runtime.evaluate", session, expression=whole, awaitPromise=True), script

    with ours, theirs, subprocess.Popen(command, stdin=theirs, stderr=subprocess.DEVNULL, process_group=0) as browser:
        try:
            time.sleep(2)
            yield browser.pid, run
        finally:
            os.killpg(browser.pid, signal.SIGKILL)


def peaks(profile, url, table, keys):
    """For each stage of an evening that `keys` play: the highest of five readings a second, and its seconds."""
    choice = json.dumps({"table": True, "people": []})
    coach_everyone = f"localStorage.setItem('coaching:{urlsplit(table).path}', '{choice}')"
    stages = {
        "opening": "await until(revision); await pause(3000)",
        "play, with the coach on": f"{coach_everyone}; for (const key of {json.dumps(keys)}) await press(key)",
        "sheets": f"await visit('{table}/sheets', '.sheet'); await visit('{url}app/chart?decks=8', '.sheet')",
        "printing": f"await visit('{table}/sheets', '.sheet'); dispatchEvent(new Event('beforeprint'));"
        " await pause(1000); dispatchEvent(new Event('afterprint'))",
        "result and history": f"await visit('{table}/result', '.skill'); await visit('{table}/history', 'main')",
        "past evenings": f"await visit('{url}app/evenings', 'main')",
        "a copy of everything": f"await (await page().defaultView.fetch('{url}app/evenings/everything.zip')).blob()",
    }
    with ThreadPoolExecutor() as pool, _chromium(profile, url) as (group, run):
        for name, script in stages.items():
            running, began, most = pool.submit(run, script), time.monotonic(), 0
            while not running.done():
                time.sleep(0.2)
                most = max(most, _megabytes(group))
            running.result()
            yield name, most, time.monotonic() - began
