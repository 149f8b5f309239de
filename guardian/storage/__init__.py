"""Campaign files, backups, exports and settings. Knows no game."""
