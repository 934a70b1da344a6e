"""Run in Pyodide: compiles the standard library and the wheels, without the parts that the app never loads."""

import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import bundles

PREPARED = Path("/prepared")
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|curses|dbm|multiprocessing|pydoc_data|unittest|venv|xmlrpc)/"
    r"|(_pydatetime|_pydecimal|_pyio|doctest|imaplib|mailbox|pdb|pickletools|pydoc|smtplib)\.py"
)
# Babel's locales come back in compile_app.py, for the languages that the app speaks.
_UNUSED = re.compile(
    r"[^/]+\.dist-info/|babel/(locale-data|messages)/|pytz/zoneinfo/|werkzeug/debug/shared/|sqlite_utils/cli|dateutil/zoneinfo/.*gz"
    r"|wtforms/locale/.*\.pot?$|markupsafe/.*\.so$|.*\.(pyi|pxd|c|h|a)$|.*/tests/|.*_tests\.cpython"
    r"|numpy/(f2py|fft|polynomial|random|testing|_pyinstaller|_core/include|_core/lib)/"
)


def compile_standard_library() -> None:
    with ZipFile(PREPARED / "node_modules/pyodide/python_stdlib.zip") as source:
        files = {name: source.read(name) for name in source.namelist() if not _UNUSED_STANDARD.match(name)}
    with ZipFile(PREPARED / "runtime/python_stdlib.zip", "w") as target:
        for name, content in bundles.compiled(files, optimize=2).items():
            target.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def compile_wheels() -> None:
    wheels = PREPARED / "wheels"
    names = sorted(str(path.relative_to(wheels)) for path in wheels.rglob("*") if path.is_file())
    files = bundles.compiled({name: (wheels / name).read_bytes() for name in names if not _UNUSED.match(name)}, 2)
    numpy = {name: files.pop(name) for name in list(files) if name.startswith("numpy")}
    bundles.write(PREPARED / "runtime/numpy.bundle", numpy)
    bundles.write(PREPARED / "runtime/libraries.bundle", files)


compile_standard_library()
compile_wheels()
