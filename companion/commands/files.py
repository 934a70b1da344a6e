"""Reading and writing the files that the commands are given."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from companion.words.host import commands
from companion.words.problem import Problem


class Empty(Exception):
    """The file had nothing but blank lines."""


def bounded_lines(file: TextIO, longest: int) -> Iterator[str]:
    """The file's lines. One that is too long is skipped, and stands as `longest + 1` question marks."""
    empty = True
    while line := file.readline(longest + 1):
        too_long = len(line.removesuffix("\n")) > longest
        empty = empty and line.isspace() and not too_long
        yield "?" * (longest + 1) if too_long else line
        while too_long and line and not line.endswith("\n"):
            line = file.readline(longest)
    if empty:
        raise Empty


def write_whole(path: Path, content: bytes) -> None:
    """Writes the file so that it is either all new or as it was."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise Problem(commands.cannot_write(path, error)) from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".companion-{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
