"""A document as a small book: title page, contents, running heads, page numbers and bookmarks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from guardian.printing import flow, story_type
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import flourish
from guardian.printing.geometry import Box
from guardian.printing.paging import paginate
from guardian.printing.pen import Pen
from guardian.printing.title_page import Emblem, contents, title_page
from guardian.prose.document import Block

_SMALL_PAPER = 500  # points across


class Insert(NamedTuple):
    """Anything that is not prose, such as a chart or a table, made to the width it is given."""

    compose: Callable[[float], list[Strip]]


class PageDesign(NamedTuple):
    text: Box
    size: float
    story: bool = False
    """It is set for reading through, where a record is set for looking things up."""

    @classmethod
    def of(cls, paper: tuple[float, float], story: bool = False) -> "PageDesign":
        if paper[0] < _SMALL_PAPER:
            side, head, foot, size = (52.0, 58, 58, 11.0) if story else (44.0, 56, 56, 10.0)
        else:
            side, head, foot, size = ((paper[0] - 400) / 2, 84, 84, 13) if story else (84, 78, 72, 11.5)
        return cls(Box(side, head, paper[0] - 2 * side, paper[1] - head - foot), size, story)


def set_block(block: Block, size: float, width: float, most: int | None = None) -> list[Strip]:
    """One block in type of the given size. `most` limits its lines."""
    prose = partial(flow.prose, block.text, width=width, most=most)
    if block.style in ("title", "chapter"):
        return prose(Style(size * 1.3, "caps"), before=size * 1.3, align="centre", keep=True)
    if block.style == "heading":
        return prose(Style(size * 1.1, "caps"), before=size, keep=True)
    style = Style(size, "italic" if block.style == "aside" else "roman")
    if block.margin:
        strips = prose(style, before=size * 0.3, indent=size * 3)
        return flow.beside(strips, block.margin, Style(size * 0.78, grey=0.3), size * 2.3)
    if block.style == "item":
        return flow.beside(prose(style, before=size * 0.25, indent=size * 1.2), "•", Style(size, grey=0.3), size * 0.7)
    return prose(style, before=size * 0.4)


def set_blocks(blocks: Iterable[Block], size: float, width: float, most: int | None = None) -> list[Strip]:
    """Blocks for a loose sheet, where headings are ruled."""
    strips = []
    for block in blocks:
        if block.style == "heading":
            strips.append(flow.ruled_heading(block.text, size * 1.15, before=size * 0.8))
        else:
            strips += set_block(block, size, width, most)
    return strips


def book(
    pen: Pen,
    title: str,
    parts: Iterable[Block | Insert],
    lines: Sequence[str] = (),
    imprint: str = "",
    story: bool = False,
    emblem: Emblem | None = None,
) -> None:
    """Print every word of the parts. `lines` go under the title, and the imprint at the foot of its page.

    Pages are set and drawn a few at a time, since the lines of a long book would fill the memory.
    """
    design, chapter = PageDesign.of(pen.paper, story), ""
    chapters: list[tuple[str, int]] = []
    pen.afterwards(partial(contents, pen, title_page(pen, title, lines, imprint, emblem), chapters))
    for strips in paginate(_column(parts, design), design.text.height):
        _new_page(pen, design.text, *(("", "") if strips[0].opens else (title, chapter)))
        flow.place(pen, design.text, strips)
        for strip in strips:
            if strip.opens:
                chapters.append((chapter := strip.opens, pen.pages))
            if strip.listed:
                chapters.append((strip.listed, pen.pages))


def _column(parts: Iterable[Block | Insert], design: PageDesign) -> Iterator[Strip]:
    size, width, after = design.size, design.text.width, ""
    for part in parts:
        if isinstance(part, Insert):
            yield from part.compose(width)
        elif part.style == "chapter":
            yield from _chapter_head(part.text, size, width)
        elif part.style != "title":
            strips = story_type.set_block(part, after, size, width) if design.story else set_block(part, size, width)
            yield from bookmarked(strips, part.text) if part.style == "heading" else strips
        after = "insert" if isinstance(part, Insert) else part.style


def _chapter_head(title: str, size: float, width: float) -> list[Strip]:
    def leaf(pen: Pen, box: Box) -> None:
        pen.bookmark(title, 0, box.y - 10)
        pen.text(box, "❦", Style(size * 1.5), "centre")

    return [
        Strip(size * 3.2, leaf, size * 3, keep=True, opens=title),
        *flow.prose(title, Style(size * 1.8, "caps"), width, align="centre", keep=True),
        Strip(size * 2.4, flourish, keep=True),
    ]


def bookmarked(strips: list[Strip], title: str, level: int = 1) -> list[Strip]:
    def draw(pen: Pen, box: Box) -> None:
        pen.bookmark(title, level, box.y - 10)
        strips[0].draw(pen, box)

    return [strips[0]._replace(draw=draw), *strips[1:]] if strips else []


def _new_page(pen: Pen, text: Box, title: str, chapter: str) -> None:
    pen.page()
    if title:
        head = Box(text.x, text.y - (34 if text.y > 70 else 28), text.width, 16)
        left, right = head.columns(2, 20)
        pen.text(left, title, Style(9, "caps", 0.2))
        pen.text(right, chapter, Style(9.5, "italic", 0.2), "right")
        pen.rule(head, 0.35)
    pen.text(Box(text.x, text.bottom + 18, text.width, 14), f"— {pen.pages} —", Style(10), "centre")
