"""What players' phones may see and ask for."""
