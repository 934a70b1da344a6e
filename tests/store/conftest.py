from tests.evening.driver import db, folder, start  # noqa: F401
