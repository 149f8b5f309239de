"""A document as a small book: title page, contents, running heads, page numbers and bookmarks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from guardian.journal.document import Block
from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, border, flourish
from guardian.printing.geometry import Box
from guardian.printing.pen import MARGIN, Pen
from guardian.printing.typesetting import wrap

_TYPE = 11.5
_SIDE, _HEAD, _FOOT = 84, 78, 72
_CONTENTS_LINE = 20


class Insert(NamedTuple):
    """Anything that is not prose, such as a chart or a table, made to the width it is given."""

    compose: Callable[[float], list[Strip]]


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


def book(pen: Pen, title: str, parts: Iterable[Block | Insert], lines: Sequence[str] = (), imprint: str = "") -> None:
    """Print every word of the parts. `lines` go under the title, and the imprint at the foot of its page.

    Pages are set and drawn one at a time, since the lines of a long book would fill the memory.
    """
    text = Box(_SIDE, _HEAD, pen.paper[0] - 2 * _SIDE, pen.paper[1] - _HEAD - _FOOT)
    contents: list[tuple[str, int]] = []
    pen.afterwards(partial(_contents, pen, _title_page(pen, title, lines, imprint), contents))
    for chapter, its_parts in _chapters(parts):
        column = chain.from_iterable(_set_part(part, text.width) for part in its_parts)
        for number, strips in enumerate(filter(None, flow.pour(column, text.height))):
            _new_page(pen, text, *((title, chapter) if number else ("", "")))
            if chapter and not number:
                pen.bookmark(chapter)
                contents.append((chapter, pen.pages))
            flow.place(pen, text, strips)


def _chapters(parts: Iterable[Block | Insert]) -> Iterator[tuple[str, list[Block | Insert]]]:
    title = ""
    chapter: list[Block | Insert] = []
    for part in parts:
        if isinstance(part, Block) and part.style == "chapter":
            yield title, chapter
            title, chapter = part.text, []
        chapter.append(part)
    yield title, chapter


def _set_part(part: Block | Insert, width: float) -> list[Strip]:
    if isinstance(part, Insert):
        return part.compose(width)
    if part.style == "chapter":
        return _chapter_head(part.text, width)
    strips = [] if part.style == "title" else set_block(part, _TYPE, width)
    return _bookmarked(strips, part.text) if part.style == "heading" else strips


def _chapter_head(title: str, width: float) -> list[Strip]:
    leaf = Strip(44, lambda pen, box: pen.text(box, "❦", Style(18), "centre"), keep=True)
    return [leaf, *flow.prose(title, Style(21, "caps"), width, align="centre"), Strip(26, flourish)]


def _bookmarked(strips: list[Strip], title: str) -> list[Strip]:
    def draw(pen: Pen, box: Box) -> None:
        pen.bookmark(title, 1, box.y - 10)
        strips[0].draw(pen, box)

    return [strips[0]._replace(draw=draw), *strips[1:]] if strips else []


def _new_page(pen: Pen, text: Box, title: str, chapter: str) -> None:
    pen.page()
    if title:
        head = Box(text.x, MARGIN + 8, text.width, 16)
        left, right = head.columns(2, 20)
        pen.text(left, title, Style(9, "caps", 0.2))
        pen.text(right, chapter, Style(9.5, "italic", 0.2), "right")
        pen.rule(head, 0.35)
    pen.text(Box(text.x, text.bottom + 18, text.width, 14), f"— {pen.pages} —", Style(10), "centre")


def _title_page(pen: Pen, title: str, lines: Sequence[str], imprint: str) -> Box:
    """Returns the room left for the contents."""
    page = border(pen, border(pen, pen.page(), 9), 44)
    pen.bookmark("Title page")
    foot, page = page.cut_bottom(40)
    pen.paragraph(foot, imprint, Style(9, "italic", 0.2), "centre")
    upper, lower = page.rows((3, 2))
    size = next((size for size in (40, 32, 24) if len(wrap(title, Style(size, "caps"), page.width, 4)) < 4), 15)
    strips = [
        Strip(60, lambda pen, box: pen.text(box, "☙  ❦  ❧", Style(20), "centre")),
        *flow.prose(title, Style(size, "caps"), page.width, align="centre", most=14),
        Strip(40, partial(flourish, width=240)),
    ]
    for line in lines:
        strips += flow.prose(line, Style(13, "italic"), page.width, before=4, align="centre", most=3)
    flow.place(pen, upper.inset(0, max(0, upper.height - flow.height_of(strips)) / 2), strips)
    return lower.inset(70, 0).cut_top(30)[1]


def _contents(pen: Pen, box: Box, contents: list[tuple[str, int]]) -> None:
    if not contents:
        return
    line, box = box.cut_top(24)
    pen.text(line, "Contents", Style(12, "caps"), "centre")
    room = int(box.height / _CONTENTS_LINE)
    for title, page in contents if len(contents) <= room else [*contents[: room - 1], ("…", contents[room - 1][1])]:
        line, box = box.cut_top(_CONTENTS_LINE)
        start = line.x + pen.text(line.cut_right(50)[1], title, Style(_TYPE)) + 5
        end = line.right - pen.text(line, str(page), Style(_TYPE), "right") - 5
        pen.line((start, line.bottom - 7), (end, line.bottom - 7), weight=0.7, grey=FAINT, dash=(0.01, 4))
