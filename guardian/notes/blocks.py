"""A document as a tree, in plain words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K")
"""A game's kinds of thing."""

FRONT_MATTER = "front matter"
"""The marker of the aside that holds it."""
DEEPEST = 8
"""Lists are nested no further: deeper points stand beside their parents."""


class KnownWords(NamedTuple):
    """What only a game can say of some words."""

    is_header: Callable[[Sequence[str]], bool]
    """Whether a spreadsheet's row names its columns."""
    is_section: Callable[[str], object]
    is_kind: Callable[[str], object]
    """Whether a callout's type is a kind of thing."""


@dataclass
class SourceLine:
    text: str
    hidden: list[str] = field(default_factory=list)
    """What its author hid on it, or on lines of their own just after it."""
    marker: str = ""
    indent: int = 0


class Shape(Enum):
    HEADING = auto()
    POINT = auto()
    """An item of a list."""
    LINE = auto()
    CALLOUT = auto()
    QUOTE = auto()
    TABLE = auto()
    ROW = auto()
    ASIDE = auto()
    """Front matter, code or a comment: never a title."""


@dataclass(eq=False)
class TextBlock(Generic[K]):
    shape: Shape
    text: str = ""
    lead: str = ""
    """The words in bold with which it begins."""
    hidden: list[str] = field(default_factory=list)
    children: list[TextBlock[K]] = field(default_factory=list)
    level: int = 0
    """A heading's."""
    marker: str = ""
    """A point's number, or a callout's type."""
    indent: int = 0
    opens_paragraph: bool = False
    cells: tuple[str, ...] = ()
    """A row's, or a table's header."""
    section: K | None = None
    """What it is a heading for, as "Cast" is."""
    label: K | None = None
    """What it says that it is, as "Scene 2: The weir" does."""

    def own_lines(self) -> list[str]:
        words = " · ".join(filter(None, self.cells)) or self.text
        if words and self.shape is Shape.POINT and self.marker:
            words = f"{self.marker} {words}"
        return list(filter(None, (words, *self.hidden)))

    def lines_under(self) -> list[str]:
        return [line for child in self.children for line in child.lines()]

    def lines(self) -> list[str]:
        """All of it, for a note."""
        indent = "  " if self.shape is Shape.POINT else ""
        return [*self.own_lines(), *(indent + line for line in self.lines_under())]
