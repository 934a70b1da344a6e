"""Money, counts and payments, in words."""
