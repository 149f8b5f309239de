"""The dice panel, and one mode for each kind of roll."""
