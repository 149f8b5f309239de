"""Reads JSON as editors and mail programs leave it, measuring it before parsing it. Refusals are clauses."""

import codecs
import json
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from guardian import limits
from guardian.errors import Refusal
from guardian.text import quoted

_PADDING = b"\x1a\0 \t\r\n"
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_PIECE = 1 << 20
_ESCAPED_CHARACTER = len(r"\ud83d\ude08")
_CHARACTERS = limits.JOURNAL_BYTES + 2 * limits.MEGABYTE  # the journal, and room for drafts


def load(content: bytes, lighten: Callable[[bytes], bytes] = bytes) -> Any:
    """`lighten` is given it as UTF-8, and takes out whatever is not to be measured."""
    text = _measured(lighten(_as_utf8(content))).rstrip(_PADDING).decode().lstrip("\ufeff")
    if not text:
        raise Refusal("it is empty")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise Refusal("it is cut short") from None
        raise Refusal(f"it stops being JSON at line {error.lineno}, column {error.colno}") from None
    except ValueError:
        raise Refusal("it holds a number far too long to be real") from None


def _pieces(content: bytes, encoding: str) -> Iterator[str]:
    """A little at a time: as one string, a single emoji makes every character take four bytes."""
    return codecs.iterdecode((content[at : at + _PIECE] for at in range(0, len(content), _PIECE)), encoding)


def _as_utf8(content: bytes) -> bytes:
    encoding: str = json.detect_encoding(content)
    try:
        if not encoding.startswith("utf-8"):
            return b"".join(piece.encode() for piece in _pieces(content, encoding))
        for _ in _pieces(content, encoding):
            pass
    except UnicodeError:
        raise Refusal("its text is damaged or in an encoding Guardian cannot read (save it as UTF-8)") from None
    return content


def _measured(content: bytes) -> bytes:
    """Parsing multiplies memory, so count first."""
    if len(content) > limits.EXPORT_TEXT_BYTES:
        most = limits.EXPORT_TEXT_BYTES // limits.MEGABYTE
        raise Refusal(f"it is larger than the {most} MB that an export can be without its pictures")
    commas = characters = 0
    brackets = bytearray()
    for outside, in_strings, longest in _survey(content):
        brackets += outside.translate(None, _NOT_BRACKETS)
        commas += outside.count(b",")
        characters += in_strings
        if max(commas, len(brackets) // 2) > limits.JSON_VALUES:
            raise Refusal(f"it holds more than the {limits.JSON_VALUES:,} values that an export can")
        if longest > limits.TEXT * _ESCAPED_CHARACTER:
            raise Refusal(f"it holds a text longer than the {limits.TEXT:,} characters that Guardian keeps")
        if characters > _CHARACTERS:
            raise Refusal(f"it holds more than the {limits.JOURNAL_BYTES // limits.MEGABYTE} MB of text Guardian keeps")
    if any(depth > limits.NESTING for depth in accumulate(1 if mark in b"[{" else -1 for mark in brackets)):
        raise Refusal(f"it is nested more than {limits.NESTING} levels deep")
    return content


def _survey(content: bytes) -> Iterator[tuple[bytes, int, int]]:
    """For each piece: what lies outside its strings, roughly how many characters lie inside, and the longest string."""
    unfinished = b""
    for at in range(0, len(content), _PIECE):
        piece = (unfinished + content[at : at + _PIECE]).replace(b"\\\\", b"_").replace(b'\\"', b"_")
        parts = piece.split(b'"')
        longest = max(map(len, parts[1::2]), default=0)
        unfinished = b"" if len(parts) % 2 else b'"' + parts.pop()
        strings = b"".join(parts[1::2])
        yield b"".join(parts[::2]), len(strings) - 5 * strings.count(b"\\u"), longest


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > limits.ENTRIES:
        raise Refusal(f"one part of it has more than {limits.ENTRIES:,} fields")
    merged: dict[str, Any] = {}
    for key, value in pairs:
        if type(value) is list and len(value) > limits.ENTRIES:
            raise Refusal(f"{quoted(key)} lists more than the {limits.ENTRIES:,} entries that Guardian keeps")
        if (first := merged.setdefault(key, value)) is not value and first != value:
            raise Refusal(f"{quoted(key)} is given twice in one place, with different values")
    return merged


def _number(text: str) -> float:
    """Some tools write every number with a decimal point."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value
