"""Painting a line whose parts differ in type or ink, all on one baseline."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from guardian.ui.look import theme
from guardian.ui.widgets.labels import draw_text

_GAP = 6
_LONGEST = 400  # characters; more than any line can show


class TextSpan(NamedTuple):
    text: str
    role: theme.TypeRole = "small"
    ink: str = "muted"


def width_of(spans: Sequence[TextSpan]) -> int:
    """With the gap that follows each."""
    return sum(theme.width(each.text[:_LONGEST], each.role) + theme.px(_GAP) for each in spans if each.text)


def draw_spans(painter: QPainter, spans: Sequence[TextSpan], left: int, right: int, baseline: int) -> None:
    """The one that reaches `right` ends in an ellipsis, and any after it are left out."""
    for span in spans:
        if span.text and left < right:
            metrics = theme.metrics(span.role)
            box = QRect(left, baseline - metrics.ascent(), right - left + 1, metrics.height())
            draw_text(painter, box, *span)
            left += width_of([span])
