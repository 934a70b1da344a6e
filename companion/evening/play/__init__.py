"""Playing rounds: the deal, entering, corrections, who deals and who sits where."""
