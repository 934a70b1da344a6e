"""The build's hook: compiles each .po file, so that every way of installing has the translations."""

from pathlib import Path

from babel.messages.frontend import CommandLineInterface
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        folder = Path(self.root, "companion", "words", "translations")
        CommandLineInterface().run(["pybabel", "--quiet", "compile", "--directory", str(folder)])
