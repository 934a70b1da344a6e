"""The referee: cards, house rules, a round as a state machine, and payouts. No I/O."""
