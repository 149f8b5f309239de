"""Readers of what people type: dice, times, lists of people and lines about the cast."""
