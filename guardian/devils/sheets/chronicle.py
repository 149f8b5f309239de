"""The full record as a small book."""

from collections.abc import Iterator

from guardian.devils.rules import State
from guardian.devils.rules.terms import CHAPTER_TITLES
from guardian.devils.sheets.parts import GAME
from guardian.devils.sheets.plots import plot
from guardian.devils.story import chronicle
from guardian.devils.story.charts import Chart, charts
from guardian.devils.story.statistics import COLUMNS, FACES, Statistics, statistics, verdict
from guardian.devils.story.wording import WITH_SECRETS, chapter_title
from guardian.journal.reading import Saga
from guardian.printing import flow
from guardian.printing.book import Insert, book
from guardian.printing.furniture import PENCIL_LINE, writing_line
from guardian.printing.page_design import PageDesign
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typography import typeset
from guardian.prose.document import Block
from guardian.text import hours_minutes, listed

_HEAD = 100  # points, for a chapter's title
_TABLE_TYPE = 10.5


def draw(pen: Pen, job: Job) -> None:
    saga = job.saga
    if saga is None:
        blank_book(pen, "A Chronicle")
        return
    players = [seat.player for seat in saga.state.seats if seat.player]
    lines = [
        f"A chronicle of {GAME}",
        f"as played by {listed(players)}" if players else "",
        WITH_SECRETS if saga.secrets else "",
    ]
    book(pen, saga.state.title, _parts(saga), lines, chronicle.CREDIT)


def blank_book(pen: Pen, title: str) -> None:
    """A ruled page for each part."""
    lines = [flow.Strip(PENCIL_LINE, writing_line)] * int((PageDesign.of(pen.paper).text.height - _HEAD) / PENCIL_LINE)
    parts: list[Block | Insert] = []
    for part in ("The cast", *map(chapter_title, CHAPTER_TITLES), "Epilogue"):
        parts += [Block("chapter", part), Insert(lambda _: lines)]
    book(pen, title, parts, [f"of {GAME}"], chronicle.CREDIT)


def _parts(saga: Saga[State]) -> Iterator[Block | Insert]:
    yield from chronicle.setting(saga)
    numbers = chronicle.chapters(saga)
    printed: list[Chart] = []
    for number in numbers:
        yield from chronicle.chapter(saga, number)
        if len(numbers) > 1:
            printed += (own := _moving(saga, number))
            yield _plots(own)
    yield from chronicle.ending(saga)
    counts = statistics(saga)
    if counts.emotions:
        yield Block("chapter", "The saga in figures")
        yield Block("aside", "Counted over every chapter in this book.")
        yield _plots([chart for chart in _moving(saga, None) if chart not in printed])
        yield from _tables(counts)


def _moving(saga: Saga[State], chapter: int | None) -> list[Chart]:
    return [chart for chart in charts(saga, chapter) if len(chart.turning_points) > 1]


def _plots(shown: list[Chart]) -> Insert:
    return Insert(lambda _: [plot(chart) for chart in shown])


def _tables(counts: Statistics) -> Iterator[Block | Insert]:
    yield Block("heading", "Whispers, victories and conflicts")
    rows: list[tuple[object, ...]] = [(row.label, *row.numbers) for row in counts.emotions]
    yield _table(("Emotion", *COLUMNS), [*rows, ("In all", *counts.totals)])
    yield Block("aside", counts.summary)
    if any(seconds for _, seconds in counts.holds):
        yield Block("heading", "Time with a steward")
        yield _table(("Player", "Hours"), [(label, hours_minutes(seconds)) for label, seconds in counts.holds])
    if faces := counts.faces.all:
        yield Block("heading", "The dice")
        yield _table(
            ("Face", *map(str, FACES), "In all"), [("Times rolled", *(faces[face] for face in FACES), faces.total())]
        )
        yield Block("aside", verdict(faces))


def _table(head: tuple[str, ...], rows: list[tuple[object, ...]]) -> Insert:
    return Insert(
        lambda width: flow.table(head, [[typeset(str(cell)) for cell in row] for row in rows], _TABLE_TYPE, width)
    )
