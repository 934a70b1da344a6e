"""The schema, as steps applied in name order. A step is a module here with a function `migrate(db)`.

A released step is never edited or renamed. Each runs in a transaction of its own.
"""

from importlib import import_module
from pkgutil import iter_modules

from sqlite_utils import Migrations

migrations = Migrations("companion")
for _name in sorted(step.name for step in iter_modules(__path__)):
    migrations(name=_name)(import_module(f"{__name__}.{_name}").migrate)
