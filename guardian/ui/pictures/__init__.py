"""Showing pictures and taking them in, with the slow parts kept off the window's thread."""
