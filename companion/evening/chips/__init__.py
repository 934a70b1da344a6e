"""Chips: the books, the real piles, the orders between them, and the dealer's bank."""
