"""Files compiled and joined into one, which static/device/python.js lays out again faster than a zip would unpack."""

import importlib.util
import io
import json
import marshal
from pathlib import Path

Files = dict[str, bytes]
PACKAGES = Path("/packages")


def read(folder: Path, under: str = "") -> Files:
    found = sorted(path for path in folder.rglob("*") if "__pycache__" not in path.parts and path.is_file())
    return {f"{under}{path.relative_to(folder)}": path.read_bytes() for path in found}


def compiled(files: Files, optimize: int) -> Files:
    """The same files, with bytecode in place of each module's source. `optimize` 2 drops docstrings and asserts."""
    result = {}
    for name, content in files.items():
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
            result[f"{name}c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            result[name] = content
    return result


def write(path: Path, files: Files) -> None:
    """A line of JSON with each name and size, then the contents."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    path.write_bytes(b"".join([index.encode(), b"\n", *files.values()]))


def load(content: bytes) -> Files:
    bundle = io.BytesIO(content)
    return {name: bundle.read(size) for name, size in json.loads(bundle.readline())}


def install(files: Files) -> None:
    """Lays them out where the browser will."""
    for name, content in files.items():
        (PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
        (PACKAGES / name).write_bytes(content)
