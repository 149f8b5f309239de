"""Users' text on its way in, and plain English on its way out."""

import json
import re
import unicodedata
from collections.abc import Iterable

from guardian import limits
from guardian.errors import Refusal
from guardian.list_markers import without_markers

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u200b\u202a-\u202e\u2066-\u2069]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEARCHED = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f"  # accents and vowel points
    "\u00ad\u061c\u0640\u1806\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"  # soft hyphens, joiners
)
# Letters whose stroke is part of the letter, so Unicode offers no decomposition.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h", "ŧ": "t"}
    | {"‘": "'", "’": "'", "“": '"', "”": '"', "ʼ": "'"}
    | dict.fromkeys("\u058a\u05be\u2010\u2012\u2013\u2014\u2015\u2043\u2212\u2e3a\u2e3b", "-")
)
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def printable(text: str) -> str:
    """The text with uniform line breaks and accents, and without control characters."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text)))


def clean_prose(text: str) -> str:
    return _within(printable(text).strip(), limits.TEXT, "text")


def clean_name(text: str) -> str:
    return _within(one_line(text), limits.NAME, "name")


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def opening_line(text: str) -> str:
    """As much of a long text as one row of a list could show, without the cost of cleaning the rest."""
    return one_line(text[:300])


def _within(text: str, most: int, what: str) -> str:
    if len(text) > most:
        raise Refusal(f"That {what} has {len(text):,} characters, and the most Guardian keeps is {most:,}.")
    return text


def list_items(text: str) -> list[str]:
    """One item per line of a pasted list, without its bullets, numbers or blank lines."""
    _within(text.strip(), limits.TEXT, "text")
    return [line for line in without_markers(printable(text).split("\n")) if line]


def cells(line: str) -> list[str]:
    """Those that are filled, in a row pasted from a spreadsheet."""
    return [cell.strip() for cell in line.split("\t") if cell.strip()]


def searchable(text: str) -> str:
    """The text without case, accents or invisible marks, and with one kind of dash, space and quotation mark."""
    if text.isascii():
        return text.lower()
    return _UNSEARCHED.sub("", unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN))


def matches(query: str, text: str) -> bool:
    haystack = searchable(text)
    return all(word in haystack for word in searchable(query).split())


def read_number(text: str, most: int = limits.NUMBER, least: int = 0) -> int:
    """A whole number in any script's digits."""
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise Refusal(f"“{shorten(digits, 20)}” is not a whole number from {least} to {most}.")
    return int(digits)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def quoted(value: object) -> str:
    """A value from a file, as JSON, fit to stand in a sentence."""
    return shorten(one_line(json.dumps(value, ensure_ascii=False, default=str)), 40)


def shorten_words(text: str, most: int = 36) -> str:
    """The text with any overlong word cut short, so that the rest of its sentence stays in view."""
    return re.sub(r"\S+", lambda word: shorten(word[0], most), text)


def plural(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def spelled(number: int, one: str, many: str = "") -> str:
    """Like plural, with small numbers as words: "no victories", "one wound"."""
    counted = plural(number, one, many)
    return _WORDS[number] + counted[len(str(number)) :] if 0 <= number < len(_WORDS) else counted


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with a full stop, unless it already ends."""
    return text if not text or text.rstrip("”\"')").endswith((".", "!", "?", "…", "。")) else text + "."


def hours_minutes(seconds: float) -> str:
    return f"{int(seconds) // 3600}:{int(seconds) // 60 % 60:02}"


def clock_face(seconds: float) -> str:
    return f"{hours_minutes(seconds)}:{int(seconds) % 60:02}"
