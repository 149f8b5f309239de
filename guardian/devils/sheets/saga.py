"""The saga as a book to keep: the cast with their portraits, the story, and the final table."""

from collections.abc import Iterator
from functools import partial

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Glass, Picture
from guardian.devils.sheets.chronicle import blank_book
from guardian.devils.sheets.heart import heart
from guardian.devils.story import cast_pages, final_table, likenesses
from guardian.devils.story.book import cover, story
from guardian.devils.story.chronicle import CREDIT
from guardian.devils.story.voice.handouts import cover_of
from guardian.journal.reading import Saga
from guardian.pictures.frame import PORTRAIT_SHAPE
from guardian.printing import flow, illustrations, story_type
from guardian.printing.book import Insert, book
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.page_design import PageDesign
from guardian.printing.pen import Pen
from guardian.printing.plates import Plate, kept_plate
from guardian.printing.sheets import Job
from guardian.printing.typesetting import Span, Words
from guardian.printing.typography import typeset
from guardian.prose.document import Block
from guardian.prose.passages import paragraphs

_CAST_SIZE = 0.94  # of the story's type
_PORTRAIT = 5.6  # ems high
_DOTS_PER_POINT = 4


def draw(pen: Pen, job: Job) -> None:
    if (saga := job.saga) is None:
        blank_book(pen, "A Saga")
        return
    design = PageDesign.of(pen.paper, story=True)
    parts = (*_cast(saga, design), *_story(saga, design), *_final_table(saga.state, design))
    chosen = cover_of(saga)
    picture = kept_plate(saga.picture, chosen.key, chosen.frame) if chosen else None
    emblem = partial(_emblem, saga.state.glass)
    book(pen, saga.state.title, parts, cover(saga), CREDIT, story=True, emblem=emblem, picture=picture)


def _emblem(glass: Glass, pen: Pen, box: Box) -> None:
    heart(pen, box, glass.cracks)


def _cast(saga: Saga[State], design: PageDesign) -> Iterator[Block | Insert]:
    if members := cast_pages.members(saga):
        yield Block("chapter", "The cast")
    for member in members:
        picture = saga.present.picture_of(member.of) if member.of.what == "sanctuary" else None
        if picture and (plate := kept_plate(saga.picture, picture.key, picture.frame)):
            yield Insert(partial(_place, member, plate, design))
        else:
            yield Insert(partial(_member, saga, member, design))


def _entry(member: cast_pages.Member, design: PageDesign, indent: float = 0) -> list[Strip]:
    size, width = design.size * _CAST_SIZE, design.text.width
    strips = flow.prose(typeset(member.name), Style(size * 1.15, "caps"), width, indent=indent, keep=True)
    first, *rest = map(typeset, member.about or ("",))
    about: list[Words] = [(Span(typeset(member.lead), Style(size, "italic")), Span(first, Style(size))), *rest]
    for words in about:
        strips += story_type.paragraph(words, Style(size), width, indent=indent)
    return strips


def _member(saga: Saga[State], member: cast_pages.Member, design: PageDesign, width: float) -> list[Strip]:
    size = design.size * _CAST_SIZE
    height = size * _PORTRAIT
    picture = likenesses.portrait(saga, member.of, height=round(height * _DOTS_PER_POINT))
    strips = _entry(member, design, indent=height * PORTRAIT_SHAPE + size * 1.2)
    return illustrations.beside_portrait(strips, picture, height, size)


def _place(member: cast_pages.Member, plate: Plate, design: PageDesign, width: float) -> list[Strip]:
    """A place is seen whole, over its words, and keeps its turn in the cast."""
    strips = illustrations.illustration(plate, _entry(member, design), design.size, design.plate)
    return [strip._replace(floats=False) for strip in strips]


def _story(saga: Saga[State], design: PageDesign) -> Iterator[Block | Insert]:
    for paragraph in paragraphs(story(saga)):
        block, shown = paragraph.block, paragraph.parts[0][0].shows
        if isinstance(shown, Glass):
            yield Insert(partial(_glass, shown, block.text, design.size))
        elif isinstance(shown, Picture) and (plate := kept_plate(saga.picture, shown.key, shown.frame)):
            yield Insert(partial(_illustration, plate, block.text, design))
        elif block.text or block.style == "break":
            yield block


def _illustration(plate: Plate, caption: str, design: PageDesign, width: float) -> list[Strip]:
    words = flow.prose(typeset(caption), Style(design.size * 0.85, "italic"), width, align="centre")
    return illustrations.illustration(plate, words, design.size, design.plate)


def _glass(glass: Glass, words: str, size: float, width: float) -> list[Strip]:
    engraving = Strip(size * 3.6, partial(_emblem, glass), size * 1.4, keep=True, follows=True)
    return [
        engraving,
        *flow.prose(typeset(words), Style(size * 0.9, "italic"), width, before=size * 0.5, align="centre"),
    ]


def _final_table(state: State, design: PageDesign) -> Iterator[Block | Insert]:
    if tables := final_table.tables(state):
        yield Block("chapter", final_table.title(state))
    for table in tables:
        yield Block("heading", table.title)
        rows = [[typeset(cell) for cell in row] for row in table.rows]
        yield Insert(partial(flow.table, table.head, rows, design.size))
