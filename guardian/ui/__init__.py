"""The window, its theme and keys, and shared widgets. Knows no game."""
