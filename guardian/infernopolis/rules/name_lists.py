"""The players in a typed line or a pasted list."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from guardian.errors import Refusal
from guardian.notes.blocks import KnownWords, Shape, TextBlock
from guardian.text import cells, clean_name, searchable

_BETWEEN_NAMES = re.compile("[,;，、،]")
_BETWEEN_LAST_NAMES = re.compile(r"[，、،]|(?<=\w)\s+and\s+(?=\S)")
_HEADINGS = ("name", "names", "player", "players", "seats")


class PastedNames(NamedTuple):
    people: list[str]
    note: str
    """All the rest: comments, sub-points and other columns."""


def _is_a_heading(text: str) -> bool:
    return searchable(text).strip(": ") in _HEADINGS


def _is_header(row: Sequence[str]) -> bool:
    return len(row) > 1 and any(map(_is_a_heading, row[:2]))


def read_names(text: str) -> PastedNames:
    from guardian.notes.markdown import blocks_of

    blocks = blocks_of(text, KnownWords(_is_header, _is_a_heading, lambda _: False))
    people: list[str] = []
    notes: list[str] = []
    for line, private in _lines(blocks):
        entries = cells(line) if len(blocks) == 1 else [line]  # a spreadsheet's row, or a person to each of its rows
        named = [name for entry in entries for part in _parted(entry) if (name := _person(part))]
        people += named
        notes += [f"{', '.join(named)}:", *private] if named and private else private
    if not people:
        raise Refusal("Type a name first, or several with commas between them.")
    return PastedNames(people, "\n".join(notes))


def _lines(blocks: list[TextBlock[Any]]) -> Iterator[tuple[str, list[str]]]:
    """Each line of names, which may be empty, and what is said of them."""
    worded = [each for each in blocks if each.shape in (Shape.LINE, Shape.POINT)]
    margin = min((each.indent for each in worded), default=0)
    has_names = bool(worded) or any(each.shape is Shape.TABLE for each in blocks)
    for block in blocks:
        if block.shape is Shape.TABLE:
            yield from _rows(block)
        elif blocks[1:] and _is_a_heading(block.text):
            yield "", block.hidden
            yield from _lines(block.children)
        elif block.shape is Shape.QUOTE and not has_names:
            yield from _lines(block.children)
        elif block.shape in (Shape.LINE, Shape.POINT) and (block.shape is Shape.POINT or block.indent <= margin + 1):
            yield block.text, [*block.hidden, *block.lines_under()]
        elif block.shape is Shape.HEADING and not has_names:
            yield block.text, block.hidden
        else:
            yield "", block.lines()


def _rows(table: TextBlock[Any]) -> Iterator[tuple[str, list[str]]]:
    column = next((at for at, heading in enumerate(table.cells) if _is_a_heading(heading)), 0)
    yield "", table.hidden
    for row in table.children:
        others = [cell for at, cell in enumerate(row.cells) if cell and at != column]
        yield row.cells[column], [*others, *row.hidden]


def _parted(line: str) -> list[str]:
    """An “and” parts names only after the last comma or semicolon."""
    last = max(line.rfind(","), line.rfind(";")) + 1
    return _BETWEEN_NAMES.split(line[:last]) + _BETWEEN_LAST_NAMES.split(line[last:])


def _person(typed: str) -> str:
    return clean_name(typed).removeprefix("and ")
