"""What sheets draw with. Any text may be handed to it, and it keeps that text inside the box it was given."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from guardian.printing.fonts import Style, font
from guardian.printing.geometry import Box
from guardian.printing.pdf_pictures import PdfPictures
from guardian.printing.plates import Plate
from guardian.printing.runs import Run
from guardian.printing.typesetting import SetLine, Words, ems, shortened, split, width_of, wrap
from guardian.text import one_line, shorten

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]

BODY = Style()
MARGIN = 36.0
"""Half an inch, which any home printer can reach."""

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
# From the middle of a line of Garamond down to its baseline, in ems.
_BASELINE = 0.27

rl_config.useA85 = 0  # a quarter larger, and slow


class Pen:
    def __init__(self, paper: tuple[float, float], title: str) -> None:
        self.paper = paper
        self.pages = 0
        self.missing: set[str] = set()
        self._height = paper[1]
        self._marks = 0
        self._depth = -1
        self._sections: list[tuple[str, int]] = []
        self._pictures: dict[tuple[Run, Style], str] = {}
        self._late: list[tuple[str, Callable[[], object]]] = []
        # Left to itself, reportlab names Helvetica on every page without embedding it.
        self._canvas = Canvas("", paper, initialFontName=font("roman").name, lang="en")  # type: ignore[arg-type]
        self._plates = PdfPictures(self._canvas)
        self._canvas.setTitle(title)
        self._canvas.setCreator("Guardian")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def page(self) -> Box:
        """Start a page, and return the part of it inside the margins."""
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        while self._sections:
            self.bookmark(*self._sections.pop(0))
        return Box(0, 0, *self.paper).inset(MARGIN)

    def section(self, title: str, level: int = 0) -> None:
        """Bookmark the next page to be started."""
        self._sections.append((title, level))

    def afterwards(self, draw: Callable[[], object]) -> None:
        """Draw on this page once all the others are made, as a table of contents must."""
        self._canvas.doForm(name := f"late{len(self._late)}")
        self._late.append((name, draw))

    def finish(self) -> bytes:
        for name, draw in self._late:
            self._canvas.beginForm(name, 0, 0, *self.paper)
            draw()
            self._canvas.endForm()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def bookmark(self, title: str, level: int = 0, y: float = 0) -> None:
        self._marks += 1
        self._depth = min(level, self._depth + 1)
        self._canvas.bookmarkPage(key := f"mark{self._marks}", fit="XYZ", left=0, top=self._height - y)
        self._canvas.addOutlineEntry(shorten(one_line(title), 80) or "…", key, self._depth)
        self._canvas.showOutline()

    def text(self, box: Box, text: str, style: Style = BODY, align: Align = "left", least: float = 0) -> float:
        """One line, centred in the box's height, and its width. It shrinks as far as `least`, then is shortened."""
        if least and len(text) < box.width and (width := width_of(one_line(text), style)) > box.width:
            style = style._replace(size=max(least, style.size * box.width / width - 0.05))
        return self.set_line(box, shortened(text, style, box.width), align)

    def paragraph(
        self, box: Box, words: Words, style: Style = BODY, align: Align = "left", leading: float = 0
    ) -> float:
        """Wrapped from the top of the box, with an ellipsis if it runs out. Returns the height used."""
        leading = leading or style.leading
        lines = wrap(words, style, box.width, int(box.height / leading + 0.01))
        for number, line in enumerate(lines):
            self.set_line(Box(box.x, box.y + number * leading, box.width, leading), line, align)
        return len(lines) * leading

    def set_line(self, box: Box, line: SetLine, align: Align = "left") -> float:
        pieces = []
        for text, style in line.spans[:: -1 if line.right_to_left else 1]:
            found, missing = split(text, style.face, line.right_to_left)
            self.missing |= missing
            pieces += [(run, style, ems(run, style.face) * style.size) for run in found if run.text]
        whole = sum(width for _, _, width in pieces)
        # Words shaped together can come out a shade wider than they measured apart.
        squeeze = min(1.0, box.width / whole) if whole else 1.0
        x = box.x + (box.width - whole * squeeze) * _SHIFT[align]
        baseline = self._height - box.centre[1] - line.spans[0].style.size * _BASELINE
        for run, style, width in pieces:
            if run.drawn:
                self._draw_run(run, style, x, baseline, width * squeeze)
            else:
                self._set_run(run, style, x, baseline)
            x += width * squeeze
        return whole * squeeze

    def _set_run(self, run: Run, style: Style, x: float, baseline: float) -> None:
        text = self._canvas.beginText(x, baseline)
        text.setFillGray(style.grey)
        text.setFont(font(style.face).name, style.size)
        text.textLine(run.text)
        self._canvas.drawText(text)

    def _draw_run(self, run: Run, style: Style, x: float, baseline: float, width: float) -> None:
        from guardian.printing.lettering import ABOVE, BELOW, BESIDE, picture

        canvas, em = self._canvas, style.size
        # A name may appear a thousand times, so its picture is stored once, as a form one unit square.
        if (run, style) not in self._pictures:
            self._pictures[run, style] = name = f"run{len(self._pictures)}"
            png = picture(run.text, style.face == "bold", style.grey, run.right_to_left, em)
            canvas.beginForm(name, 0, 0, 1, 1)
            canvas.drawImage(ImageReader(BytesIO(png)), 0, 0, 1, 1, mask="auto")
            canvas.endForm()
        canvas.saveState()
        canvas.transform(width + 2 * BESIDE * em, 0, 0, (ABOVE + BELOW) * em, x - BESIDE * em, baseline - BELOW * em)
        canvas.doForm(self._pictures[run, style])
        canvas.restoreState()

    def picture(self, box: Box, plate: Plate, oval: bool = False) -> None:
        """Filling the box, which should be of its shape, or an oval in the box."""
        canvas, bottom = self._canvas, self._height - box.bottom
        canvas.saveState()
        if oval:
            outline = canvas.beginPath()
            outline.ellipse(box.x, bottom, box.width, box.height)
            canvas.clipPath(outline, stroke=0)
        self._plates.draw(plate, box.x, bottom, box.width, box.height)
        canvas.restoreState()

    def ellipse(self, box: Box, weight: float = 0.5) -> None:
        self._ink(weight, 0, ())
        self._canvas.ellipse(box.x, self._height - box.bottom, box.right, self._height - box.y)

    def line(self, *points: Point, weight: float = 0.5, grey: float = 0, dash: Sequence[float] = ()) -> None:
        """Straight from point to point."""
        path = self._canvas.beginPath()
        for number, (x, y) in enumerate(points):
            (path.lineTo if number else path.moveTo)(x, self._height - y)
        self._ink(weight, grey, dash)
        self._canvas.drawPath(path)

    def rule(self, box: Box, weight: float = 0.5, grey: float = 0, dash: Sequence[float] = ()) -> None:
        """Along the bottom of the box."""
        self.line((box.x, box.bottom), (box.right, box.bottom), weight=weight, grey=grey, dash=dash)

    def rectangle(
        self,
        box: Box,
        weight: float = 0.5,
        grey: float = 0,
        dash: Sequence[float] = (),
        radius: float = 0,
        fill: float | None = None,
    ) -> None:
        self._ink(weight, grey, dash, fill)
        place = (box.x, self._height - box.bottom, box.width, box.height)
        if radius:
            self._canvas.roundRect(*place, radius, fill=fill is not None)
        else:
            self._canvas.rect(*place, fill=fill is not None)

    def circle(self, centre: Point, radius: float, weight: float = 0.5, fill: float | None = None) -> None:
        self._ink(weight, 0, (), fill)
        self._canvas.circle(centre[0], self._height - centre[1], radius, fill=fill is not None)

    def curve(self, *points: Point, weight: float = 0.5, fill: float | None = None) -> None:
        """Bézier curves: a starting point, then two handles and an end for each."""
        flipped = [(x, self._height - y) for x, y in points]
        path = self._canvas.beginPath()
        path.moveTo(*flipped[0])
        for at in range(1, len(flipped), 3):
            path.curveTo(*flipped[at], *flipped[at + 1], *flipped[at + 2])
        self._ink(weight, 0, (), fill)
        self._canvas.drawPath(path, fill=fill is not None)

    @contextmanager
    def turned(self, box: Box, degrees: float = 180) -> Iterator[None]:
        """Whatever is drawn inside is turned anticlockwise about the middle of the box."""
        x, y = box.centre[0], self._height - box.centre[1]
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(degrees)
        self._canvas.translate(-x, -y)
        yield
        self._canvas.restoreState()

    def _ink(self, weight: float, grey: float, dash: Sequence[float], fill: float | None = None) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(grey)
        self._canvas.setDash(list(dash))
        if fill is not None:
            self._canvas.setFillGray(fill)
