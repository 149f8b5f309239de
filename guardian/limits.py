"""Sizes far above real use. docs/data.md lists them for users."""

MEGABYTE = 1_000_000

FILE_BYTES = 64 * MEGABYTE
JOURNAL_BYTES = 16 * MEGABYTE
ENTRIES = 50_000
JSON_VALUES = 1_500_000
NESTING = 16
TEXT = 100_000
DRAFT = 5 * TEXT
NAME = 500
POOL = 99
NUMBER = 9_999
SECONDS = 100 * 3600
CLOCK = 100 * SECONDS
"""A stored clock also makes up for the time that entries put on or took off, so it can lie either side of zero."""
