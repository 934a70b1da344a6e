"""An evening's other pages: history, corrections, people and the result."""
