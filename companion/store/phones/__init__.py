"""Watch links, and the seats and stakes of players' phones."""
