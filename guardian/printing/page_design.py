"""Where a book's text stands on its pages, which mirror each other across the binding."""

from typing import NamedTuple

from guardian.printing.geometry import Box

_SMALL_PAPER = 500  # points across
_WIDEST_PLATE = 400  # points; any wider, and a large photograph could not be halved for a heavy book
_NOTES, _GAP = 0.28, 0.035  # of the width of a story's page


class PageDesign(NamedTuple):
    text: Box
    """On a right-hand page, with any notes."""
    size: float
    paper_width: float
    story: bool = False
    """It is set for reading through, with notes in the outer margin, where a record is set for looking things up."""

    @classmethod
    def of(cls, paper: tuple[float, float], story: bool = False) -> "PageDesign":
        width, height = paper
        if width < _SMALL_PAPER:
            inner, outer, head, foot, size = (46.0, 30.0, 58, 58, 10.8) if story else (52.0, 36.0, 56, 56, 10.0)
        else:
            inner, outer, head, foot, size = (78.0, 52.0, 84, 84, 13) if story else (96.0, 72.0, 78, 72, 11.5)
        return cls(Box(inner, head, width - inner - outer, height - head - foot), size, width, story)

    def text_on(self, page: int) -> Box:
        return self.text if is_recto(page) else self.text._replace(x=self.paper_width - self.text.right)

    @property
    def plate(self) -> Box:
        """The most room that a picture takes."""
        return self.text._replace(width=min(self.text.width * 0.92, _WIDEST_PLATE))

    @property
    def note_width(self) -> float:
        return self.text.width * _NOTES

    @property
    def measure(self) -> float:
        """The width of a story's own lines."""
        return self.text.width * (1 - _NOTES - _GAP)

    def columns(self, box: Box, page: int) -> tuple[Box, Box]:
        """A story's text and its notes, in a strip of that page."""
        if is_recto(page):
            return box.cut_left(self.measure)[0], box.cut_right(self.note_width)[0]
        return box.cut_right(self.measure)[0], box.cut_left(self.note_width)[0]


def is_recto(page: int) -> bool:
    """The cover is page one."""
    return page % 2 == 1
