"""Run in Pyodide: compiles the app with its translations and templates, and renders the outer page."""

import io
import sys
from pathlib import Path

import bundles

CHECKOUT, SITE, WHEELS = Path("/checkout"), Path("/site"), Path("/prepared/wheels")
SHARED_WITH_THE_ODDS = ("companion/__init__", "companion/game/", "companion/odds/")
CATALOGUES = sorted(CHECKOUT.glob("companion/words/translations/*/*/messages.po"))


def locales() -> bundles.Files:
    """Babel's data for the languages that the app speaks."""
    codes = ["root", "en", "en_001", "en_GB", "en_US", *(each.parents[1].name for each in CATALOGUES)]
    names = (f"babel/locale-data/{code}.dat" for code in codes)
    return {name: (WHEELS / name).read_bytes() for name in names}


def translations() -> bundles.Files:
    import babel

    # The part of Babel that compiles catalogues is left out of the site.
    babel.__path__.append(str(WHEELS / "babel"))
    from babel.messages import mofile, pofile

    files = {}
    for source in CATALOGUES:
        compiled = io.BytesIO()
        mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source.read_bytes())))
        files[str(source.relative_to(CHECKOUT).with_suffix(".mo"))] = compiled.getvalue()
    return files


def compile_app() -> None:
    """The app is started as the browser will start it, so one that imports NumPy or a missing package fails here."""
    bundles.install(bundles.load((SITE / "runtime/libraries.bundle").read_bytes()) | locales())
    sys.path.insert(0, str(bundles.PACKAGES))
    package = bundles.read(CHECKOUT / "companion", "companion/")
    code = bundles.compiled({name: source for name, source in package.items() if name.endswith(".py")}, optimize=0)
    data = bundles.read(CHECKOUT / "templates", "companion/templates/") | locales() | translations()
    bundles.install(code | data)
    from companion.web.device import building, server

    app = server.Server(Path("/tmp/data"), root="").app
    building.compile_templates(app)
    data |= bundles.read(server.COMPILED_TEMPLATES, f"{server.COMPILED_TEMPLATES.relative_to(bundles.PACKAGES)}/")
    (SITE / "index.html").write_text(building.outer_page(app), "utf-8")
    referee = {name: code.pop(name) for name in list(code) if name.startswith(SHARED_WITH_THE_ODDS)}
    bundles.write(SITE / "runtime/referee.bundle", referee)
    bundles.write(SITE / "runtime/code.bundle", code)
    bundles.write(SITE / "runtime/pages.bundle", data)


compile_app()
