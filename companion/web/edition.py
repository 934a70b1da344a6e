"""What the app is told about where it runs."""

from typing import NamedTuple

from jinja2 import BytecodeCache
from werkzeug.routing import Rule


class Edition(NamedTuple):
    networked: bool  # whether other devices can reach it; if not, the pages for them are left out
    frame_ancestors: str  # who may show its pages in a frame, as Content-Security-Policy writes it
    compiled_templates: BytecodeCache | None = None
    exposes_files: bool = True  # whether someone could put an older database in the data folder
    rule_class: type[Rule] = Rule


COMPUTER = Edition(networked=True, frame_ancestors="'none'")
