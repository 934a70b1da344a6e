"""Whether to serve the home network. It is a file apart from the database, so that no restore can switch it on."""

from pathlib import Path

_FILE_NAME = "home-network"


def home_network(folder: Path) -> str | None:
    """None while it is off; otherwise the address chosen for the QR code, which may be empty."""
    try:
        return (folder / _FILE_NAME).read_text("ascii", "ignore").strip()
    except OSError:
        return None


def set_home_network(folder: Path, address: str | None) -> None:
    if address is None:
        (folder / _FILE_NAME).unlink(missing_ok=True)
    else:
        (folder / _FILE_NAME).write_text(address, "ascii")
