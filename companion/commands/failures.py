"""The database's faults, for the commands that use it."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.store import database
from companion.words.problem import Problem


@contextmanager
def storage_faults_explained() -> Iterator[None]:
    try:
        yield
    except database.Fault as error:
        raise Problem(database.explain_fault(error)) from error
