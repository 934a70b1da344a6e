"""Groups, in words."""
