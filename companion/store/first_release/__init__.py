"""Reads what the first release stored: version 1 of the database and of the export."""
