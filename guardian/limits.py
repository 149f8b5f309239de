"""Sizes far above real use. docs/data.md lists them for users."""

MEGABYTE = 1_000_000

FILE_BYTES = 350 * MEGABYTE
EXPORT_TEXT_BYTES = 64 * MEGABYTE
"""An export without its pictures."""
JOURNAL_BYTES = 16 * MEGABYTE
ENTRIES = 50_000
JSON_VALUES = 1_500_000
NESTING = 16
TEXT = 100_000
DRAFT = 5 * TEXT
NAME = 500
PHONE_TEXT = 2_000
POOL = 99
NUMBER = 9_999
SECONDS = 100 * 3600
CLOCK = 100 * SECONDS
"""A stored clock also makes up for the time that entries put on or took off, so it can lie either side of zero."""

PICTURE_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 100_000_000
PICTURE_SIDE = 1920
"""Pixels, once it is scaled down: enough to fill a television, or the width of a page."""
KEPT_PICTURE_BYTES = 2 * MEGABYTE
PICTURES = 1_000
ALBUM_BYTES = 200 * MEGABYTE
PICTURES_IN_WORDS = f"{PICTURES:,} pictures, or {ALBUM_BYTES // MEGABYTE} MB of them,"


def too_many_pictures(count: int, size: int) -> bool:
    return count > PICTURES or size > ALBUM_BYTES
