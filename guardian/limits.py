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
NOTES = TEXT
"""Characters in a whisperer's notes, without the pictures that some programs embed."""
NOTES_FILE_BYTES = 20 * MEGABYTE
THINGS_IN_NOTES = 500
LINES_OF_NOTES = 5_000
MARKS_IN_NOTES = 10_000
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
LONG_PICTURE_SIDES = 1080, 16_000
"""A long one keeps as much of its shorter side as this, so that it can be read, up to what a phone can draw."""
KEPT_PICTURE_PIXELS = 6_000_000
KEPT_SIZE_IN_WORDS = f"{KEPT_PICTURE_PIXELS // 10**6} megapixels and {LONG_PICTURE_SIDES[1]:,} pixels a side"
KEPT_PICTURE_BYTES = 2 * MEGABYTE
PICTURES = 1_000
ALBUM_BYTES = 200 * MEGABYTE
BOOK_PICTURE_BYTES = 25 * MEGABYTE
"""A printout with more has them reduced."""
PICTURES_IN_WORDS = f"{PICTURES:,} pictures, or {ALBUM_BYTES // MEGABYTE} MB of them,"


def too_large_to_keep(width: int, height: int) -> bool:
    return width * height > KEPT_PICTURE_PIXELS or max(width, height) > LONG_PICTURE_SIDES[1]


def too_many_pictures(count: int, size: int) -> bool:
    return count > PICTURES or size > ALBUM_BYTES
