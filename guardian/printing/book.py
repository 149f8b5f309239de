"""A document as a small book: cover, contents, running heads, page numbers and bookmarks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from guardian.printing import flow, illustrations, story_type
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import flourish
from guardian.printing.geometry import Box
from guardian.printing.page_design import PageDesign, is_recto
from guardian.printing.paging import paginate
from guardian.printing.pen import Pen
from guardian.printing.plates import Plate
from guardian.printing.title_page import Emblem, contents, title_page
from guardian.printing.typography import typeset
from guardian.prose.document import NOTES, QUOTES, Block

_EMBLEM, _PICTURE = 14, 24  # ems high, on the cover


class Insert(NamedTuple):
    """Anything that is not prose, such as a chart or a table, made to the width it is given."""

    compose: Callable[[float], list[Strip]]


def set_block(block: Block, size: float, width: float, most: int | None = None) -> list[Strip]:
    """One block in type of the given size. `most` limits its lines."""
    prose = partial(flow.prose, typeset(block.text), width=width, most=most)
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
            strips.append(flow.ruled_heading(typeset(block.text), size * 1.15, before=size * 0.8))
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
    picture: Plate | None = None,
) -> None:
    """Print every word of the parts. `lines` go under the title, and the imprint at the foot of its page.

    A picture takes the emblem's place.
    """
    title, lines = typeset(title), [typeset(line) for line in lines]
    if picture:
        title_page(pen, title, lines, imprint, partial(illustrations.framed, plate=picture), _PICTURE)
    else:
        title_page(pen, title, lines, imprint, emblem, _EMBLEM)
    after_the_cover(pen, title, parts, PageDesign.of(pen.paper, story))


def after_the_cover(pen: Pen, title: str, parts: Iterable[Block | Insert], design: PageDesign) -> None:
    """Pages are set and drawn a few at a time, since the lines of a long book would fill the memory."""
    chapter = ""
    chapters: list[tuple[str, int]] = []
    for number, strips in enumerate(paginate(_column(parts, design), design.text.height)):
        if number == 0:
            pen.page()
            pen.bookmark("Contents")
            pen.afterwards(partial(contents, pen, design.text_on(pen.pages), chapters, design.size))
        text = _new_page(pen, design, *(("", "") if strips[0].opens else (title, chapter)))
        flow.place(pen, text, strips)
        for strip in strips:
            if strip.opens:
                chapters.append((chapter := strip.opens, pen.pages))
            if strip.listed:
                chapters.append((strip.listed, pen.pages))


def _column(parts: Iterable[Block | Insert], design: PageDesign) -> Iterator[Strip]:
    """A scene's last line or two stay with those before, and so never stand alone over the next heading."""
    last: list[Strip] = []
    for style, strips in _paragraphs(parts, design):
        if style in ("heading", "break") and 0 < len(last) <= 2 and not last[0].floats:
            last[0] = last[0]._replace(follows=True)
        yield from last
        last = strips
    yield from last


def _paragraphs(parts: Iterable[Block | Insert], design: PageDesign) -> Iterator[tuple[str, list[Strip]]]:
    """Each with its style."""
    after = ""
    notes: list[Block] = []  # waiting for the text that they may stand beside
    for part in parts:
        if isinstance(part, Block) and part.style in (*NOTES, "stakes"):
            notes.append(part)
            continue
        if notes and (isinstance(part, Insert) or part.style not in ("body", *QUOTES)):
            yield "fact", list(story_type.set_blocks(notes, after, design))
            notes = []
        style = "insert" if isinstance(part, Insert) else part.style
        yield style, _part(part, notes, after, design)
        after, notes = style, []
    if notes:
        yield "fact", list(story_type.set_blocks(notes, after, design))


def _part(part: Block | Insert, notes: list[Block], after: str, design: PageDesign) -> list[Strip]:
    size, width = design.size, design.text.width
    if isinstance(part, Insert):
        return part.compose(width)
    if part.style == "title":
        return []
    if part.style == "chapter":
        return _chapter_head(typeset(part.text), size, width)
    strips = (
        list(story_type.set_blocks([*notes, part], after, design)) if design.story else set_block(part, size, width)
    )
    return bookmarked(strips, part.text) if part.style == "heading" else strips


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


def _new_page(pen: Pen, design: PageDesign, title: str, chapter: str) -> Box:
    """The book's title heads a left-hand page, and the chapter's a right-hand one."""
    pen.page()
    text = design.text_on(pen.pages)
    if title:
        head = Box(text.x, text.y - (34 if text.y > 70 else 28), text.width, 16)
        if is_recto(pen.pages) and chapter:
            pen.text(head, chapter, Style(9.5, "italic", 0.2), "centre")
        else:
            pen.text(head, title, Style(9, "caps", 0.2), "centre")
        pen.rule(head, 0.35)
    foot = Box(text.x, text.bottom + 18, text.width, 14)
    pen.text(foot, str(pen.pages), Style(10), "right" if is_recto(pen.pages) else "left")
    return text
