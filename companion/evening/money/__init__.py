"""Money: nets, the kitty, payments and debts."""
