"""A QR code for the terminal."""

import click
import segno

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def drawn(address: str) -> str:
    """Black on white whatever the terminal's own colours, since many cameras cannot read it inverted."""
    rows = [list(row) for row in segno.make_qr(address).matrix_iter()]
    # A code has an odd number of rows, and a line holds two.
    rows.append([0] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    lines = ("".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs)
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)
