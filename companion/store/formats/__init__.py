"""Version 3 of what is stored, key by key. Stored evenings depend on every word: see docs/developers/formats.md."""
