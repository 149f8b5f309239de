"""A story's blocks set as a book: the table's words in the text, and the facts in the outer margin."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, lozenge
from guardian.printing.geometry import Box
from guardian.printing.page_design import PageDesign
from guardian.printing.pen import Pen
from guardian.printing.typesetting import SetLine, Span, Words, wrap
from guardian.printing.typography import typeset
from guardian.prose.document import NOTES, QUOTES, Block

LEADING = 1.36
_NOTE_SIZE, _NOTE_LEADING, _NOTE_GREY = 0.74, 1.18, 0.22
_TALLEST_NOTE = 0.3  # of a page; a taller one is set over its text
_OPENING_WORDS = re.compile(r"(?:[A-Za-z'’]+[ \xa0]){1,3}")


def set_blocks(blocks: Sequence[Block], after: str, design: PageDesign) -> Iterator[Strip]:
    """One block, after its facts, notes and stakes. `after` is the style of the block before them all."""
    *notes, block = blocks
    if block.style in (*NOTES, "stakes"):
        yield from _in_the_text(blocks, design)
        return
    stakes = [each for each in notes if each.style == "stakes"]
    notes = [each for each in notes if each.style != "stakes"]
    own = list(takewhile(lambda each: each.style == "note", reversed(notes)))[::-1]
    facts = notes[: len(notes) - len(own)]
    text = _set_block(block, after, design)
    if stakes and text:
        over = [strip for each in stakes for strip in _stakes(each, design)]
        text = [*over, text[0]._replace(before=0), *text[1:]]
    yield from _in_the_text(facts, design)
    margin = _margin(own, design)
    if flow.height_of(margin) > design.text.height * _TALLEST_NOTE:
        yield from _in_the_text(own, design)
        margin = []
    yield from _beside(text, margin, design) if margin and text else text


def _set_block(block: Block, after: str, design: PageDesign) -> list[Strip]:
    size, width, text = design.size, design.text.width, typeset(block.text)
    style, gap = Style(size), size * LEADING / 2
    match block.style:
        case "heading":
            return flow.prose(text, Style(size * 1.15, "caps"), width, before=gap * 3, align="centre", keep=True)
        case "break":
            return [Strip(gap * 3, _ornament, keep=True)]
        case "aside":
            return flow.prose(text, Style(size, "italic"), width, before=gap * 2, align="centre")
    if block.style in QUOTES:
        return _in_the_measure(_set_apart(text, block.style == "refused", size, design.measure), design)
    words: Words = text
    if after == "chapter" and (opening := _OPENING_WORDS.match(text)):
        words = (Span(opening[0], Style(size, "caps")), Span(text[opening.end() :], style))
    before = gap * 2 if after in ("aside", "insert") else gap
    return _in_the_measure(paragraph(words, style, design.measure, before), design)


def _stakes(block: Block, design: PageDesign) -> list[Strip]:
    label, colon, words = typeset(block.text).partition(":")
    style = Style(design.size * 0.94, "italic")
    spans = [Span(label + colon, Style(design.size * _NOTE_SIZE, "caps", _NOTE_GREY)), Span(words, style)]
    strips = paragraph(spans, style, design.measure, design.size * LEADING / 2)
    return _in_the_measure([*strips[:-1], strips[-1]._replace(keep=True)], design)


def paragraph(
    words: Words, style: Style, width: float, before: float = 0, indent: float = 0, leading: float = LEADING
) -> list[Strip]:
    """Ragged, since a narrow measure cannot be justified well without hyphens."""

    def draw(line: SetLine, pen: Pen, box: Box) -> None:
        pen.set_line(
            Box(box.x + indent, box.y, width - indent, box.height), line, "right" if line.right_to_left else "left"
        )

    lines = wrap(words, style, width - indent)
    return flow.stacked([partial(draw, line) for line in lines], style.size * leading, before)


def _in_the_measure(strips: list[Strip], design: PageDesign) -> list[Strip]:
    def draw(strip: Strip, pen: Pen, box: Box) -> None:
        strip.draw(pen, design.columns(box, pen.pages)[0])

    return [strip._replace(draw=partial(draw, strip)) for strip in strips]


def _note(block: Block, design: PageDesign, width: float, before: float, indent: float = 0) -> list[Strip]:
    """With its leads in small capitals."""
    style = Style(design.size * _NOTE_SIZE, grey=_NOTE_GREY)
    spans, rest = [], typeset(block.text)
    for lead in map(typeset, filter(None, block.leads)):
        if lead in rest:
            plain, _, rest = rest.partition(lead)
            space = " " * plain.endswith(" ")  # which goes with the word after it
            spans += [Span(plain.removesuffix(space), style), Span(space + lead, Style(style.size, "caps"))]
    return paragraph([*spans, Span(rest, style)], style, width, before, indent, _NOTE_LEADING)


def _margin(notes: Sequence[Block], design: PageDesign) -> list[Strip]:
    return [strip for note in notes for strip in _note(note, design, design.note_width, design.size * 0.25)]


def _in_the_text(notes: Sequence[Block], design: PageDesign) -> Iterator[Strip]:
    for note in notes:
        strips = _note(note, design, design.measure, design.size * 0.55, indent=design.size)
        yield from _in_the_measure(strips, design)


def _beside(text: list[Strip], margin: list[Strip], design: PageDesign) -> list[Strip]:
    """The notes and the lines that they stand beside are one strip, so that no page ends between them."""
    drop = design.size * 0.3  # to share the first baseline
    needed = drop + flow.height_of(margin)
    count = next((count for count in range(1, len(text)) if flow.height_of(text[:count]) >= needed), len(text))
    lines, rest = text[:count], text[count:]

    def draw(pen: Pen, box: Box) -> None:
        flow.place(pen, design.columns(box, pen.pages)[1].cut_top(drop)[1], margin)
        flow.place(pen, box, lines)

    return [Strip(max(needed, flow.height_of(lines)), draw, lines[0].before, lines[-1].keep), *rest]


def _set_apart(text: str, refused: bool, size: float, width: float) -> list[Strip]:
    """In italics beside a rule. One that was refused is paler, and its rule is dotted."""

    def ruled(strip: Strip, pen: Pen, box: Box) -> None:
        ends = (box.x + size * 0.6, box.y), (box.x + size * 0.6, box.bottom)
        pen.line(*ends, weight=1.1, grey=FAINT if refused else 0, dash=(0.01, 3) if refused else ())
        strip.draw(pen, box)

    style = Style(size, "italic", 0.4 if refused else 0)
    strips = paragraph(text, style, width, size * LEADING / 2, indent=size * 1.5)
    return [strip._replace(draw=partial(ruled, strip)) for strip in strips]


def _ornament(pen: Pen, box: Box) -> None:
    for step in (-1, 0, 1):
        lozenge(pen, (box.centre[0] + step * 14, box.centre[1]), 1.8, None if step else 0)
