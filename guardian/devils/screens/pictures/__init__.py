"""Portraits, the card that lists every picture, and adding one."""
