"""Teaching: the best move for a hand, the reason for it, and what a mistake cost."""
