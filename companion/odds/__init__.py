"""Exact odds for any house rules: the dealer's outcomes, each move's value, the chart, the edge and the coach."""
