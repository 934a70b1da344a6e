"""The pages for counting piles, payments and debts."""
