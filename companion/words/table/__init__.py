"""What the table screen says."""
