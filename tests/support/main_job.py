"""Plays a round in German against the installed `companion` command, restarts it, and watches in French.

It uses the standard library alone, so that it can run where only the wheel is installed.
"""

import json
import re
import subprocess
import tempfile
from contextlib import contextmanager
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener


def device(language):
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    opener.addheaders = [("Accept-Language", language)]
    return opener


tablet, phone = device("de-DE"), device("fr-FR")


def read(device, address):
    return device.open(address).read().decode()


@contextmanager
def serving(folder):
    command = ["companion", "--no-browser", "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.kill()


def press(table, token, keys):
    after = json.loads(read(tablet, f"{table}/state.json"))["revision"]
    taps = [{"id": f"{after}-{n}", "tap": {"do": "key", "key": key}} for n, key in enumerate(keys.split())]
    body = json.dumps({"after": after, "taps": taps}).encode()
    headers = {"X-CSRFToken": token, "Content-Type": "application/json"}
    answer = json.loads(read(tablet, Request(f"{table}/taps", body, headers)))
    assert not answer["refusal"], answer["refusal"]


with tempfile.TemporaryDirectory() as folder:
    with serving(folder) as origin:
        token = re.search(r'name="csrf_token" value="([^"]+)"', read(tablet, origin))[1]
        names = {f"player_{n}": name for n, name in enumerate(["North", "East", "South", "West"], start=1)}
        page = tablet.open(origin, urlencode({"csrf_token": token, **names}).encode())
        path = urlsplit(page.url).path
        for asset in [*re.findall(r'"(/static/[^"]+)"', page.read().decode()), "/chart", "/rules"]:
            assert tablet.open(origin + asset).read(), asset
        press(origin + path, token, "Enter 9 k 7 s a 5")
    with serving(folder) as origin:
        press(origin + path, token, "4 s a k k")
        state = json.loads(read(tablet, f"{origin}{path}/state.json"))
        table = read(tablet, origin + path)
        watched = read(phone, origin + re.search(r'href="(/watch/[\w-]+)', read(tablet, f"{origin}{path}/phones"))[1])
assert (state["chips"], state["house"]) == ({"North": 50, "East": 48, "South": 52, "West": 53}, -3), state
assert "20 gegen 19" in table, table
assert "20 contre 19" in watched, watched
print("The installed command played a round in German across a restart, watched in French.")
