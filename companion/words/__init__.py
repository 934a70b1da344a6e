"""Facts into sentences: for the screen, the sheets, speech and the commands."""
