"""What watchers and players' phones are told."""
