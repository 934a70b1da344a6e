"""Sends taps over a real socket, as the table's script does, for the kill test and the benchmark."""

import http.client
import json
from contextlib import closing

from companion.evening import actions as do
from companion.evening.demo import sample
from companion.game.rules import Rules
from companion.store import database
from companion.store.evenings import starting
from companion.store.taps import codec

SEATS = ("North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west")


def stored_evening(folder, people=8, rounds=0):
    """Stores an evening played that far. Returns its id and its state."""
    database.prepare(folder)
    with closing(database.connect(folder)) as db, database.writing(db):
        log = starting.start(db, do.Open(SEATS[:people], Rules()))
        state = log.state()
        for action in sample.play(state.table, rounds, seed=1):
            state = log.submit(action)
    return log.id, state


class Scorekeeper:
    def __init__(self, port, evening_id):
        self.link = http.client.HTTPConnection("127.0.0.1", port)
        self.server_times = []
        self.path = f"/evening/{evening_id}"
        self.link.request("GET", f"{self.path}/view")
        response = self.link.getresponse()
        self.headers = {
            "Cookie": response.headers["Set-Cookie"].partition(";")[0],
            "X-CSRFToken": json.load(response)["token"],
            "Content-Type": "application/json",
        }

    def tap(self, revision, action):
        """The same revision makes the same id, so sending it again is a retry."""
        batch = {"after": revision, "taps": [{"id": f"tap-{revision}", "tap": action}]}
        self.link.request("POST", f"{self.path}/taps", codec.encode(batch).encode(), self.headers)
        response = self.link.getresponse()
        answer = json.load(response)
        assert (answer["refusal"], answer["revision"]) == ("", revision + 1)
        self.server_times.append(float(response.headers["Server-Timing"].partition("=")[2]))

    def get(self, page):
        self.link.request("GET", self.path + page)
        response = self.link.getresponse()
        assert response.status == 200
        return response.read()
