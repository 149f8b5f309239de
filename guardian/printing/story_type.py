"""Blocks set as a novel is: justified, with indented paragraphs, centred headings and speech set apart."""

import re
from functools import partial

from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, lozenge
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.typesetting import SetLine, Span, Words, wrap
from guardian.prose.document import Block

LEADING = 1.36
_OPENING_WORDS = re.compile(r"(?:[A-Za-z'’]+ ){1,3}")


def set_block(block: Block, after: str, size: float, width: float) -> list[Strip]:
    """`after` is the style of the block before it."""
    style, gap = Style(size), size * LEADING / 2
    match block.style:
        case "heading":
            return flow.prose(block.text, Style(size * 1.15, "caps"), width, before=gap * 3, align="centre", keep=True)
        case "break":
            return [Strip(gap * 3, _ornament, keep=True)]
        case "quote":
            return _set_apart(block.text, size, width)
        case "aside":
            return flow.prose(block.text, Style(size, "italic"), width, before=gap * 2, align="centre")
    words: Words = block.text
    if after == "chapter" and (opening := _OPENING_WORDS.match(block.text)):
        words = (Span(opening[0], Style(size, "caps")), Span(block.text[opening.end() :], style))
    before = {"body": 0, "break": 0, "aside": gap * 2, "insert": gap * 2}.get(after, gap)
    return paragraph(words, style, width, before, first=size * 1.4 if after == "body" else 0)


def paragraph(
    words: Words, style: Style, width: float, before: float = 0, first: float = 0, indent: float = 0, even: bool = True
) -> list[Strip]:
    """`first` indents its first line and `indent` all of them. If `even`, all but the last fill the measure."""

    def draw(at: int, line: SetLine, pen: Pen, box: Box) -> None:
        box = Box(box.x + indent, box.y, width - indent, box.height).cut_left(0 if at else first)[1]
        if line.right_to_left:
            pen.set_line(box, line, "right")
        else:
            pen.set_line(box, line, justified=even and at < len(lines) - 1)

    lines = wrap(words, style, width - indent, first=first)
    return flow.stacked([partial(draw, *each) for each in enumerate(lines)], style.size * LEADING, before)


def _set_apart(text: str, size: float, width: float) -> list[Strip]:
    """In italics beside a rule, and never parted from the answer to it."""

    def ruled(strip: Strip, pen: Pen, box: Box) -> None:
        pen.line((box.x + size * 1.4, box.y), (box.x + size * 1.4, box.bottom), weight=0.8, grey=FAINT)
        strip.draw(pen, box)

    strips = paragraph(text, Style(size, "italic"), width - size * 2, size * LEADING / 2, 0, size * 2.4, even=False)
    return [strip._replace(draw=partial(ruled, strip), keep=strip.keep or strip is strips[-1]) for strip in strips]


def _ornament(pen: Pen, box: Box) -> None:
    for step in (-1, 0, 1):
        lozenge(pen, (box.centre[0] + step * 14, box.centre[1]), 1.8, None if step else 0)
