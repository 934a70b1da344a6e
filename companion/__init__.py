"""A scorekeeper and referee for blackjack played at home with real cards."""
