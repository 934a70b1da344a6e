"""The pages about the computer: devices, backups and imports."""
