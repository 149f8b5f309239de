"""The cast page."""
