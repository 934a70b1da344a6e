"""Checks a built site's Python against the reference cases: python3 references.py SITE SHARED_FOLDER"""

import sys
from pathlib import Path

import runtime

if __name__ == "__main__":
    site, shared = (Path(folder).resolve() for folder in sys.argv[1:])
    runtime.run_python(runtime.prepared(), "references_in_pyodide.py", site=site, shared=shared)
