"""Checks that the checks can fail, and that the lock file is whole."""

import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
TOO_NEW = {
    "selector.css": ("a:has(b) { color: red; }", '":has"'),
    "container.css": ("@container (min-width: 1px) {\n  a { color: red; }\n}", '"@container"'),
    "container-unit.css": ("a { width: 1cqw; }", '"cqw"'),
    "unit.css": ("a { height: calc(1dvh + 1px); }", '"dvh"'),
    "ratio.css": ("a { aspect-ratio: 1; }", '"aspect-ratio"'),
    "inset.css": ("a { inset: 0; }", '"inset"'),
    "gap.css": ("a { display: flex; gap: 1px; }", "no gap in flex"),
    "keyword.css": ("a { overflow: clip; }", "overflow: clip"),
    "colour.css": ("a { color: color-mix(in srgb, red, blue); }", '"color-mix()"'),
    "nesting.css": ("a {\n  b { color: red; }\n}", "nesting"),
    "private.js": ("export class A {\n  #a() {}\n}", "'#'"),
    "await.js": ("await fetch('');", "await"),
    "at.js": ("export const last = (list) => list.at(-1);", "Array.prototype.at"),
    "global.js": ("structuredClone(1);", "structuredClone"),
    "member.js": ("export const open = (panel) => panel.showModal();", "showModal"),
    "static.js": ("AbortSignal.timeout(1);", "AbortSignal.timeout"),
    "lookbehind.js": ("export const pattern = /(?<=a)b/;", "lookbehind"),
}


def check(folder, *files):
    return subprocess.run([ROOT / ".ci/web", *files], cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    for name, (source, _) in TOO_NEW.items():
        (folder / name).write_text(source + "\n")
    result = check(folder, *TOO_NEW)
    assert result.returncode == 1
    return result.stdout + result.stderr


@pytest.mark.parametrize("name", TOO_NEW)
def test_what_safari_14_lacks_is_refused(report, name):
    assert re.search(rf"\b{re.escape(name)}\n(  .*\n)*?  .*{re.escape(TOO_NEW[name][1])}", report), report


def test_bad_layout_is_refused_until_it_is_fixed(tmp_path):
    files = {"a.css": "a{display:grid;gap:1px}", "a.js": "export const odd=[1].filter(n=>n%2)"}
    for name, source in files.items():
        (tmp_path / name).write_text(source)
    assert [check(tmp_path, *flags, *files).returncode for flags in ([], ["--fix"], [])] == [1, 0, 0]


def test_every_dependency_is_locked():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [each for group in (project["dependencies"], *project["optional-dependencies"].values()) for each in group]
    locked = re.findall(r"^(\S+)==", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    assert {canonicalize_name(Requirement(each).name) for each in wanted} <= set(locked)


def test_the_site_has_the_locked_version_of_every_package_but_numpy():
    on_the_site, locked = (
        set(re.findall(r"^(\S+==\S+)", (ROOT / name).read_text(), re.MULTILINE))
        for name in (".ci/site_builder/wheels.lock", "requirements.lock")
    )
    assert {pin.partition("==")[0] for pin in on_the_site - locked} <= {"numpy"}
