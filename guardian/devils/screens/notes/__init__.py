"""Bringing in a whisperer's notes: the ways in, and the list to look over first."""
