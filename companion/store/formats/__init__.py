"""Version 3 of what is stored, key by key. Stored evenings depend on every key and word here: see docs/formats.md."""
