"""Listing, opening and restoring campaigns."""
