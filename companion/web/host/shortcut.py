"""A file on the desktop that starts the app as it is running now."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_desktop_path

from companion.words.host import devices
from companion.words.problem import Problem

_NAME = "Blackjack Companion"
_ENDINGS = {"win32": "cmd", "darwin": "command"}


def path(platform: str = sys.platform) -> Path:
    return user_desktop_path() / f"{_NAME}.{_ENDINGS.get(platform, 'desktop')}"


def make(folder: Path, port: int | None, host_names: Iterable[str], icon: Path, platform: str = sys.platform) -> None:
    # Without -P, a file such as `random.py` in the folder that it starts in would be imported in place of Python's own.
    command = [sys.executable, "-P", "-m", "companion", "--data", str(folder.resolve())]
    command += ["--port", str(port)] if port else []
    command += [word for name in sorted(host_names) for word in ("--host-name", name)]
    if platform == "win32":
        text = _batch_file(command)
    elif platform == "darwin":
        text = f"#!/bin/sh\nexec {shlex.join(command)}\n"
    else:
        text = _desktop_entry(command, icon)
    file = path(platform)
    try:
        file.write_text(text, "utf-8", newline="")
        file.chmod(0o755)
    except OSError as error:
        raise Problem(devices.shortcut_failed(file.parent, error.strerror)) from error


def _batch_file(command: list[str]) -> str:
    """Code page 65001 is UTF-8. The pause keeps a message on the screen if the app cannot start."""
    line = " ".join(f'"{word}"' for word in command).replace("%", "%%")
    return f"@echo off\r\nchcp 65001 >nul\r\ntitle {_NAME}\r\n{line} || pause\r\n"


def _desktop_entry(command: list[str], icon: Path) -> str:
    # The specification escapes twice: once inside an argument's quotes, and once for the value as a whole.
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    line = " ".join(quoted).replace("\\", "\\\\").replace("%", "%%")
    return f"[Desktop Entry]\nType=Application\nName={_NAME}\nExec={line}\nIcon={icon}\nTerminal=true\n"
