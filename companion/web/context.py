"""What every request may reach for: the settings, the database and the evening in its address."""

from dataclasses import dataclass, field
from pathlib import Path

from flask import abort, current_app, g

from companion.store import database
from companion.store.backups.inventory import Gaps
from companion.store.backups.recovery import Loss
from companion.store.connections import Connections
from companion.store.evenings import catalogue
from companion.store.evenings.evening import Evening
from companion.store.housekeeping import Housekeeper
from companion.store.taps.scorekeepers import Scorekeepers
from companion.web.edition import Edition
from companion.web.host.network import HomeNetwork
from companion.words import language
from companion.words.host import devices


@dataclass
class Settings:
    folder: Path
    network: HomeNetwork
    host_names: frozenset[str]
    housekeeper: Housekeeper
    connections: Connections
    edition: Edition
    loss: Loss | None  # while there is one, only the backups' page is served
    scorekeepers: Scorekeepers = field(default_factory=Scorekeepers)
    port: int = 0
    port_was_given: bool = False
    left_out: Gaps | None = None  # by the last restore

    @property
    def lan(self) -> bool:
        return self.network.on


def settings() -> Settings:
    found: Settings = current_app.extensions["companion"]
    return found


def has_page(endpoint: str) -> bool:
    return endpoint in current_app.view_functions


def db() -> database.Database:
    if "acquired" not in g:
        g.acquired = settings().connections.acquire()
    connection: database.Database = g.acquired.db
    return connection


def close_db(error: BaseException | None) -> None:
    if "acquired" in g:
        settings().connections.release(g.pop("acquired"), failed=error is not None)


def open_evening(id: str) -> Evening:
    evening = catalogue.find(db(), id)
    if evening is None:
        abort(404, devices.no_such_evening())
    language.use_terms(evening.rules().words)
    return evening
