"""The pages for watchers and players' phones."""
