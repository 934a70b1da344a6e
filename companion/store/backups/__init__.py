"""Making backups, noticing a loss, and restoring."""
