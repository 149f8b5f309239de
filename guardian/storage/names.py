"""File names: making them from titles, and living with those that SQLite or Qt cannot take."""

import os
import re
import sys
import unicodedata
from pathlib import Path

NAME_BYTES = 255
_SQLITE_PATH_BYTES = 512
_JOURNAL = "-journal"
_STEM = 40  # characters, of up to four bytes each
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in Indic scripts
_UNREADABLE = "\ufffd"


def file_stem(title: str) -> str:
    """The title's letters and digits in any script, with their accents and vowel signs."""
    encoding = sys.getfilesystemencoding()
    title = unicodedata.normalize("NFC", title.lower()).encode(encoding, "replace").decode(encoding)
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" or each in _JOINERS else " " for each in title)
    words = (word for word in spaced.split() if any(map(str.isalnum, word)))
    return "-".join(words)[:_STEM].rstrip("-") or "campaign"


def fits(name: str) -> bool:
    return (len(name) if sys.platform in ("win32", "darwin") else len(os.fsencode(name))) <= NAME_BYTES


def journal_of(campaign: Path) -> Path:
    """SQLite keeps it beside the file for the length of each write."""
    return Path(f"{campaign.resolve()}{_JOURNAL}")


def length_problem(campaign: Path) -> str:
    """Why SQLite could not write to a file of this name, if it could not."""
    if not fits(journal_of(campaign).name):
        return f"its name is too long (the most is {NAME_BYTES - len(_JOURNAL)} bytes), so give it a shorter one"
    return depth_problem(campaign)


def depth_problem(campaign: Path) -> str:
    """Why SQLite could not even read a file in this place, if it could not."""
    if sys.platform != "win32" and len(os.fsencode(journal_of(campaign))) > _SQLITE_PATH_BYTES:
        most = _SQLITE_PATH_BYTES - len(_JOURNAL)
        return f"its whole path is too long (the most is {most} bytes), so move it to a nearer folder"
    return ""


def is_unicode(path: Path | str) -> bool:
    """Linux allows names in older encodings, which Qt cannot spell."""
    return not re.search("[\ud800-\udfff]", str(path))


def readable(text: str) -> str:
    """Text that may hold such a name, fit to be shown."""
    return re.sub("[\ud800-\udfff]", _UNREADABLE, text)
