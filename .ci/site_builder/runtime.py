"""Fetches Pyodide and the wheels and compiles them, once for each state of this folder."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
_INPUTS = ("*lock*", "*runtime.py", "bundles.py", "python.js", "licences/*")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_WHEEL_TAGS = (
    *("--python-version", "3.14", "--only-binary", ":all:"),
    *("--platform", "pyemscripten_2026_0_wasm32", "--platform", "manylinux2014_x86_64"),
)


def prepared() -> Path:
    """A folder with node_modules/, wheels/, runtime/ and licences/, where all of a clone's worktrees find it."""
    inputs = b"".join(path.read_bytes() for pattern in _INPUTS for path in sorted(HERE.glob(pattern)))
    git = ["git", "-C", HERE, "rev-parse", "--path-format=absolute", "--git-common-dir"]
    store = Path(subprocess.check_output(git, text=True).strip(), "site-runtime")
    folder = store / hashlib.sha256(inputs).hexdigest()[:16]
    if not folder.exists():
        store.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=store) as scratch:
            fresh = Path(scratch, "fresh")
            _prepare(fresh)
            if not folder.exists():
                fresh.rename(folder)
    return folder


def run_python(folder: Path, script: str, **mounts: Path) -> None:
    """Runs a script of this folder in Pyodide, since bytecode is made by the Python that will run it."""
    mounts |= {"builder": HERE, "prepared": folder}
    places = [f"/{name}={path}" for name, path in mounts.items()]
    subprocess.run(["node", HERE / "python.js", folder, f"/builder/{script}", *places], check=True)


def _prepare(folder: Path) -> None:
    (folder / "runtime").mkdir(parents=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(HERE / name, folder)
    npm = ["npm", "ci", "--prefix", folder, "--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts"]
    subprocess.run(npm, check=True, stdout=subprocess.DEVNULL)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes", *_WHEEL_TAGS]
    subprocess.run([*pip, "--dest", folder / "downloads", "-r", HERE / "wheels.lock"], check=True)
    for wheel in (folder / "downloads").iterdir():
        shutil.unpack_archive(wheel, folder / "wheels", "zip")
    shutil.rmtree(folder / "downloads")
    for name in _PYODIDE_FILES:
        shutil.copy(folder / "node_modules/pyodide" / name, folder / "runtime")
    _collect_licences(folder)
    run_python(folder, "compile_runtime.py")


def _collect_licences(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder / "licences")
    for info in (folder / "wheels").glob("*.dist-info"):
        target = folder / "licences" / info.stem
        if (info / "licenses").is_dir():
            shutil.copytree(info / "licenses", target)
        else:
            target.mkdir()
            shutil.copy(next(info.glob("LICENSE*")), target)
