"""Players and stewards from a typed line, a pasted list, or rows of a spreadsheet."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Generic, NamedTuple, TypeVar

from guardian.devils.rules.terms import Emotion, Word
from guardian.text import cells, list_items, searchable

T = TypeVar("T")
_LAST_WORD = re.compile(r"(.*?)(?:\s*[,;:(–—，、]|\s+-|\s+as\s)\s*(\w+)[).\s]*")
_EMOTIONS = {emotion.lower(): emotion for emotion in Emotion}
_WORDS = {name.lower(): word for word in Word for name in (word, word.meaning)}
_HEADINGS = {"name", "player", "steward", "seat", "emotion", "word", "description", "about", "notes", "#"}


class Person(NamedTuple, Generic[T]):
    name: str
    tag: T | None
    rest: tuple[str, ...] = ()
    """A spreadsheet's other cells."""


def read_players(text: str) -> list[tuple[str, Emotion | None]]:
    """One to a line, as in "Ann, hope"; or one to a cell, in a single row with no cell for an emotion."""
    rows = _rows(text)
    if len(rows) == 1 and not any(searchable(cell) in _EMOTIONS for cell in rows[0]):
        rows = [[cell] for cell in rows[0]]
    people = (_person(row, _EMOTIONS) for row in rows)
    return [(" ".join((name, *rest)), emotion) for name, emotion, rest in people]


def read_stewards(text: str) -> list[tuple[str, Word | None, str]]:
    """One to a line, as in "Ottilie, envy". Further cells are the description."""
    people = (_person(row, _WORDS) for row in _rows(text))
    return [(name, word, "; ".join(rest)) for name, word, rest in people]


def _rows(text: str) -> list[list[str]]:
    rows = [cells(line) for line in list_items(text)]
    if len(rows) > 1 and len(rows[0]) > 1 and {searchable(cell) for cell in rows[0]} <= _HEADINGS:
        del rows[0]
    return rows


def _person(row: list[str], tags: Mapping[str, T]) -> Person[T]:
    """A tag is sought in the first cell last, since a player may be called Hope."""
    for at in (*range(1, len(row)), 0) if len(row) > 1 else ():
        if tag := tags.get(searchable(row[at])):
            name, *rest = row[:at] + row[at + 1 :]
            return Person(name, tag, tuple(rest))
    return _tagged(row[0], tags)._replace(rest=tuple(row[1:]))


def _tagged(line: str, tags: Mapping[str, T]) -> Person[T]:
    found = _LAST_WORD.fullmatch(line) if len(line) < 1000 else None
    if not found:
        return Person(line, None)
    likeness = 0.8 if found[2].islower() else 1  # "shmae" is a slip, but "Marcy" is a name
    near = get_close_matches(searchable(found[2]), tags, 1, likeness)
    return Person(found[1], tags[near[0]]) if near else Person(line, None)
