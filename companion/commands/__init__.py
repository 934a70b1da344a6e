"""What each command does. `companion.cli` imports one only when it runs."""
