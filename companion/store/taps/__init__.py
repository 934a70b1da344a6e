"""Taps as they arrive from the table's script."""
