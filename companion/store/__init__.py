"""SQLite: the log of entries, paired devices, backups, export and import."""
