"""What the commands print, and what is said of devices, backups and files."""
