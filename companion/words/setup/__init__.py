"""House rules and ways of entry, in words."""
