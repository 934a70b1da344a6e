"""Builds the site: the outer page, the list of this version's files, and those files packed under their hashes."""

import gzip
import hashlib
import json
import shutil
import sys
import tomllib
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

import runtime

CHECKOUT = Path(__file__).resolve().parents[2]
LIST = "version.json"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}


def build(target: Path) -> None:
    if target.exists() and not (target / LIST).is_file() and (target.is_file() or any(target.iterdir())):
        sys.exit(f"{target} holds something other than an earlier build. Name a new or empty folder.")
    prepared = runtime.prepared()
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        shutil.copytree(prepared / "runtime", site / "runtime")
        shutil.copytree(CHECKOUT / "static", site / "app/static")
        runtime.run_python(prepared, "compile_app.py", checkout=CHECKOUT, site=site)
        _write_manifest(site)
        _pack(site)
        # The browser gets these only in their packed form.
        shutil.rmtree(site / "runtime")
        shutil.copy(site / "app/static/device/service-worker.js", site)
        shutil.copytree(prepared / "licences", site / "licences")
        for folder in ("packed", "app", "licences"):
            shutil.rmtree(target / folder, ignore_errors=True)
        shutil.copytree(site, target, dirs_exist_ok=True)
    size = sum(file["size"] for file in json.loads((target / LIST).read_text())["files"])
    print(f"Built the site in {target}. A first visit downloads {size / 1e6:.1f} MB.")


def _write_manifest(site: Path) -> None:
    manifest = json.loads((site / "app/static/manifest.json").read_text("utf-8"))
    icons = [icon | {"src": f"app/static/{icon['src']}"} for icon in manifest["icons"]]
    (site / "manifest.json").write_text(json.dumps(manifest | {"start_url": "./", "scope": "./", "icons": icons}))


def _pack(site: Path) -> None:
    """Compressed here, since a host may not compress. A name with no ending gives a host no cause to alter one."""
    paths, files = sorted(path for path in site.rglob("*") if path.is_file()), []
    (site / "packed").mkdir()
    for path in paths:
        packed = gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)
        digest = hashlib.sha256(packed).hexdigest()
        (site / "packed" / digest).write_bytes(packed)
        kind = _TYPES.get(path.suffix, "application/octet-stream")
        files.append({"path": path.relative_to(site).as_posix(), "type": kind, "size": len(packed), "sha256": digest})
    release = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    digest = hashlib.sha256(json.dumps(files).encode()).hexdigest()
    (site / LIST).write_text(json.dumps({"id": f"{release}-{digest[:12]}", "files": files}))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit("Usage: .ci/site DIR")
    try:
        build(Path(sys.argv[1]))
    except (OSError, CalledProcessError) as error:
        sys.exit(f"The site was not built. {error}")
