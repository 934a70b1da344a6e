"""What can be worked out again, kept for speed."""
