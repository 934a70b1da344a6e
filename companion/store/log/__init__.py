"""An evening's log of entries."""
