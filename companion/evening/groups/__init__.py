"""Groups: their people, seasons and tables of results."""
