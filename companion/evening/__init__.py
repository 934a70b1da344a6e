"""An evening as pure values: seating, rotation, the ledger, corrections and standings."""
