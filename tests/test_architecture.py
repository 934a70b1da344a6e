"""Imports point down only, those inside functions too."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "companion").rglob("*.py"))

# Each may import any that follows it.
LAYERS = ("__main__", "cli", "commands", "web", "store", "words", "evening", "odds", "game", "__init__")
_SQL = {"sqlite3", "sqlite_utils"}
_WEB = {"flask", "flask_wtf", "jinja2", "waitress", "werkzeug", "wtforms"}
BARRED_LIBRARIES = {"web": _SQL} | dict.fromkeys(("words", "evening", "odds", "game"), _SQL | _WEB)


def imported_names(path, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), ".".join(path.parent.parts))
            yield from (f"{module}.{alias.name}" for alias in node.names)


def faults(path, source):
    layer = Path(path.parts[1]).stem
    if layer not in LAYERS:
        return [f"{layer} has no place in LAYERS"]
    above = {f"companion.{higher}" for higher in LAYERS[: LAYERS.index(layer)]}
    barred = above | BARRED_LIBRARIES.get(layer, set())
    names = imported_names(path, source)
    return sorted({f"{layer} imports {bar}" for name in names for bar in barred if f"{name}.".startswith(f"{bar}.")})


def test_imports_point_down():
    assert Path("companion/game/referee.py") in SOURCES
    found = {str(path): faults(path, (ROOT / path).read_text(encoding="utf-8")) for path in SOURCES}
    assert {path: wrong for path, wrong in found.items() if wrong} == {}


def layers_reached(path):
    """The layers that a test file imports, itself or through other files of the tests."""
    names = [name.split(".") for name in imported_names(path, (ROOT / path).read_text(encoding="utf-8"))]
    files = {Path(*name[:end]).with_suffix(".py") for name in names if name[0] == "tests" for end in (-1, None)}
    own = {name[1] if name[0] == "companion" else name[0] for name in names}
    return own.union(*(layers_reached(file) for file in files if (ROOT / file).exists()))


def test_the_evenings_tests_need_no_database_and_no_sentences():
    barred = {"web", "store", "words", *_SQL}
    assert {"store", "words", "odds"} & layers_reached(Path("tests/support/founding.py")) == {"store", "words"}
    found = {path.name: barred & layers_reached(path.relative_to(ROOT)) for path in ROOT.glob("tests/evening/**/*.py")}
    assert "test_whole_evenings.py" in found
    assert {name: layers for name, layers in found.items() if layers} == {}


@pytest.mark.parametrize(
    ("path", "source", "fault"),
    [
        ("game/round.py", "from companion.odds.chart import Chart", "game imports companion.odds"),
        ("odds/chart.py", "def draw():\n    from companion import words", "odds imports companion.words"),
        ("store/log/entries.py", "from ...web import app", "store imports companion.web"),
        ("commands/__init__.py", "import companion.cli", "commands imports companion.cli"),
        ("evening/chips/ledger.py", "import flask.json", "evening imports flask"),
        ("web/table.py", "from sqlite_utils import Database", "web imports sqlite_utils"),
        ("helpers/text.py", "", "helpers has no place in LAYERS"),
    ],
)
def test_the_check_sees_each_kind_of_fault(path, source, fault):
    assert faults(Path("companion", path), source) == [fault]


def test_only_the_app_imports_a_page_and_no_page_hooks_into_the_whole_app():
    sources = {path: (ROOT / path).read_text(encoding="utf-8") for path in SOURCES}
    pages = {".".join(path.with_suffix("").parts): text for path, text in sources.items() if "Blueprint(" in text}
    assert "companion.web.table.taps" in pages
    importers = {
        path.as_posix()
        for path, text in sources.items()
        if any(f"{name}.".startswith(f"{page}.") for name in imported_names(path, text) for page in pages)
    }
    assert importers == {"companion/web/app.py"}
    assert [page for page, text in pages.items() if re.search(r"blueprint\.(\w*app_|record)", text)] == []
