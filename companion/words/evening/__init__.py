"""An evening's history and result, in words."""
