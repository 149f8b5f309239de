"""The text of a file of notes."""

import csv
import re
from io import StringIO
from pathlib import Path

from guardian import limits
from guardian.errors import Refusal, reason
from guardian.storage import names
from guardian.text import one_line, shorten

TAKEN_ENDINGS = (".md", ".markdown", ".txt", ".text", ".tsv", ".csv")
_REFUSED_ENDINGS = (".docx", ".doc", ".odt", ".rtf", ".pdf", ".pages", ".gdoc", ".html", ".htm", ".xlsx", ".ods")
_INSTEAD = "copy its text and paste that, or save it as Markdown or plain text"
_EMBEDDED = re.compile(r"data:image/[\w+.-]{1,20};base64,[A-Za-z0-9+/=]*")


def is_notes(path: Path) -> bool:
    """Whether it is meant as notes, readable or not."""
    return path.suffix.lower() in (*TAKEN_ENDINGS, *_REFUSED_ENDINGS)


def name_of(path: Path) -> str:
    return shorten(one_line(names.readable(path.name)), 60)


def read(path: Path) -> str:
    """Without the pictures that Google Docs embeds, which can be most of the file."""
    name = name_of(path)
    if path.suffix.lower() in _REFUSED_ENDINGS:
        raise Refusal(f"Guardian does not read {path.suffix.lower()} files: open {name}, then {_INSTEAD}.")
    try:
        text = _content(path, name).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Refusal(f"{name} is not UTF-8 text: save it as UTF-8, or copy its text and paste that.")
    if not text.strip():
        raise Refusal(f"{name} is empty.")
    return _as_rows(text, name) if path.suffix.lower() == ".csv" else _EMBEDDED.sub("a-picture", text)


def _content(path: Path, name: str) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Refusal(f"{name} is not an ordinary file.")
        if path.stat().st_size > limits.NOTES_FILE_BYTES:
            most = limits.NOTES_FILE_BYTES // limits.MEGABYTE
            raise Refusal(f"{name} is over the {most} MB that a file of notes can be.")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(f"{name} cannot be read: {reason(error)}.") from None


def _as_rows(text: str, name: str) -> str:
    """As a spreadsheet would paste them. Where a comma marks decimals, cells are parted by semicolons."""
    delimiter = max(",;\t", key=text[:2000].count)
    try:
        rows = list(csv.reader(StringIO(text[: 2 * limits.NOTES], newline=""), delimiter=delimiter))
    except csv.Error as error:
        raise Refusal(f"{name} cannot be read as a spreadsheet: {error}.") from None
    return text if len(text) > limits.NOTES else "\n".join("\t".join(map(one_line, row)) for row in rows)
