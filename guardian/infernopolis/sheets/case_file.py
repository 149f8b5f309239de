"""The case file: every story under its Task and its stamp, and then the parties."""

from collections.abc import Iterator
from functools import partial

from guardian.infernopolis.rules.state import Seat, State, Story
from guardian.infernopolis.sheets.cover import folder
from guardian.infernopolis.sheets.stationery import rubber_stamp, state_of
from guardian.infernopolis.story import case_file as telling, wording
from guardian.printing import flow
from guardian.printing.book import Insert, after_the_cover, bookmarked
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.page_design import PageDesign
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import Span
from guardian.printing.typography import typeset
from guardian.prose.document import Block
from guardian.prose.passages import paragraphs
from guardian.text import one_line, shorten


def case_file(pen: Pen, job: Job) -> None:
    state = state_of(job)
    design, title = PageDesign.of(pen.paper, story=True), state.title or "Get Out of Infernopolis!"
    folder(title, state, telling.cover(job.saga) if job.saga else [], pen)
    after_the_cover(pen, typeset(title), _parts(job, design.size), design)


def _parts(job: Job, size: float) -> Iterator[Block | Insert]:
    state, docket = state_of(job), False
    for paragraph in paragraphs(telling.passages(job.saga) if job.saga else ()):
        block, story = paragraph.block, paragraph.parts[0][0].shows
        if block.style == "chapter":
            yield Insert(partial(_head, typeset(block.text), story if isinstance(story, Story) else None, size))
        elif block.style == "aside":
            yield Insert(partial(_small_print, typeset(block.text), size, docket))
        else:
            yield block
        docket = isinstance(story, Story)
    if state.seats:
        yield Insert(partial(_head, telling.PARTIES, None, size))
    yield from (Insert(partial(_party, state, seat, size)) for seat in state.seats)


def _head(title: str, story: Story | None, size: float, width: float) -> list[Strip]:
    def rule(pen: Pen, box: Box) -> None:
        if box.y > PageDesign.of(pen.paper, story=True).text.y:  # the running head has its own
            pen.line((box.x, box.y), (box.right, box.y), weight=1.2)
        if story:
            stamp = Box(box.right - size * 6, box.y + size * 0.8, size * 6, size * 1.9)
            rubber_stamp(pen, stamp, wording.stamp_of(story), size * 0.9)

    entry = shorten(one_line(f"{story.number}. {title}" if story else title), 90)
    top = bookmarked([Strip(size * 0.6, rule, size * 2, keep=True, listed=entry)], entry, level=0)
    return top + flow.prose(title, Style(size * 1.35, "bold"), width - size * 7, keep=True)


def _small_print(text: str, size: float, docket: bool, width: float) -> list[Strip]:
    style = Style(size * 0.78, "italic", 0.2)
    if docket:
        return flow.prose(text, style, width - size * 7, before=size * 0.1, keep=True)
    return [strip._replace(follows=True) for strip in flow.prose(text, style, width, before=size * 0.3)]


def _party(state: State, seat: Seat, size: float, width: float) -> list[Strip]:
    standing, *sheet = map(typeset, telling.particulars(state, seat))
    words = [Span(typeset(f"{seat.full_name}. "), Style(size, "bold")), Span(standing, Style(size))]
    strips = flow.prose(words, Style(size), width, before=size * 0.7, keep=bool(sheet))
    return strips + [strip for line in sheet for strip in flow.prose(line, Style(size * 0.78, "italic", 0.2), width)]
