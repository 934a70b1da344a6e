"""What the table can tap: the keys, the keyboard, offers and stakes."""
