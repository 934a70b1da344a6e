"""Prints a page as WebKit does."""

import subprocess
from pathlib import Path

from pypdf import PdfReader

SYSTEM_PYTHON = "/usr/bin/python3"


def can_print():
    check = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    return subprocess.run(check, capture_output=True).returncode == 0


def printed_pages(environment, address, paper, file):
    command = [SYSTEM_PYTHON, Path(__file__).with_name("print_to_pdf.py"), address, paper, file]
    # No real printers are looked for, and the one that writes files goes by its English name.
    subprocess.run(command, env=environment | {"GTK_PRINT_BACKENDS": "file", "LC_ALL": "C"}, check=True, timeout=120)
    return len(PdfReader(file).pages)
