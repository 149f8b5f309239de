"""Panels and cards that more than one page shows."""
