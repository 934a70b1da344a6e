"""Groups, saved rules and carried debts."""
