"""The list of evenings, and what is stored beside each one's log."""
