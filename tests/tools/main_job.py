"""Plays a round against the installed `companion` command, with the standard library alone, and restarts it."""

import json
import re
import subprocess
import tempfile
from contextlib import contextmanager
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

web = build_opener(ProxyHandler({}), HTTPCookieProcessor())


@contextmanager
def serving(folder):
    command = ["companion", "--no-browser", "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.kill()


def press(table, token, keys):
    after = json.load(web.open(f"{table}/state.json"))["revision"]
    taps = [{"id": f"{after}-{n}", "tap": {"do": "key", "key": key}} for n, key in enumerate(keys.split())]
    body = json.dumps({"after": after, "taps": taps}).encode()
    headers = {"X-CSRFToken": token, "Content-Type": "application/json"}
    answer = json.load(web.open(Request(f"{table}/taps", body, headers)))
    assert not answer["refusal"], answer["refusal"]


with tempfile.TemporaryDirectory() as folder:
    with serving(folder) as origin:
        token = re.search(r'name="csrf_token" value="([^"]+)"', web.open(origin).read().decode())[1]
        names = {f"player_{n}": name for n, name in enumerate(["North", "East", "South", "West"], start=1)}
        page = web.open(origin, urlencode({"csrf_token": token, **names}).encode())
        path = urlsplit(page.url).path
        for asset in [*re.findall(r'"(/static/[^"]+)"', page.read().decode()), "/chart", "/rules"]:
            assert web.open(origin + asset).read(), asset
        press(origin + path, token, "Enter 9 k 7 s a 5")
    with serving(folder) as origin:
        press(origin + path, token, "4 s a k k")
        state = json.load(web.open(f"{origin}{path}/state.json"))
assert (state["chips"], state["house"]) == ({"North": 50, "East": 48, "South": 52, "West": 53}, -3), state
print("The installed command played a round across a restart.")
