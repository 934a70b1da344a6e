"""Paired devices, and the switch for the home network."""
