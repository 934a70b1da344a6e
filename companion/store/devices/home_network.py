"""Whether to serve the home network, and on which port. Kept outside the database, so no restore changes them."""

from contextlib import suppress
from pathlib import Path

_FILE_NAME = "home-network"
_SPARE_PORT = "spare-port"


def home_network(folder: Path) -> str | None:
    """The address chosen for the QR code, which may be empty, or None while the home network is off."""
    try:
        return (folder / _FILE_NAME).read_text("ascii", "ignore").strip()
    except OSError:
        return None


def set_home_network(folder: Path, address: str | None) -> None:
    if address is None:
        (folder / _FILE_NAME).unlink(missing_ok=True)
    else:
        (folder / _FILE_NAME).write_text(address, "ascii")


def spare_port(folder: Path) -> int | None:
    """The port that was taken when the usual one was last held by another program."""
    try:
        port = int((folder / _SPARE_PORT).read_text("utf-8-sig"))
    except (OSError, ValueError):
        return None
    return port if 0 < port < 2**16 else None


def set_spare_port(folder: Path, port: int) -> None:
    # A full disk is no reason not to show the result.
    with suppress(OSError):
        (folder / _SPARE_PORT).write_text(str(port), "ascii")
