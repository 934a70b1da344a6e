"""Takes an action from a form."""

from companion.evening import actions as do
from companion.store.database import writing
from companion.store.log.entries import Log, State
from companion.store.phones import wishes


def submit(log: Log, action: do.Action, tap: str) -> State:
    """It counts once, however often the form is sent."""
    with writing(log.db):
        state = log.state()
        return state if log.revision_of(tap) else wishes.append(log, state, action, tap)
