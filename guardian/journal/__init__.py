"""Entries, undo, mending and the single write path. Knows no game, no Qt and no SQL."""
