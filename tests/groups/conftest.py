from tests.evening.driver import db, folder, start  # noqa: F401
from tests.web.conftest import app, host, tablet  # noqa: F401
