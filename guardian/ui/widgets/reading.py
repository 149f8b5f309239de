"""A widget's labels in reading order, for a screen reader, which is otherwise led only to the controls."""

from collections.abc import Iterator
from typing import cast

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QLayout, QScrollArea, QWidget

from guardian.ui.widgets.layout_parts import LayoutPart, parts_of
from guardian.ui.widgets.speech import sentences

_SIGNS = {"/": "Slash", "*": "Asterisk", "?": "Question mark", "? #": "Question mark #"}
"""Keys, which a screen reader would pass over as punctuation."""


def lines_in(widget: QWidget) -> list[str]:
    """Labels that stand side by side make one line. One that stands alone beside a control only names it."""
    if isinstance(widget, QLabel):
        words = _SIGNS.get(words := widget.text().strip(), words)
        return [line for line in _with_name(widget.accessibleName(), words).split("\n") if any(map(str.isalnum, line))]
    if isinstance(widget, QScrollArea) and (inner := widget.widget()):
        return lines_in(inner)
    if (said := widget.accessibleDescription().strip()) and not widget.focusPolicy().value:
        return [_with_name(widget.accessibleName(), said)]  # it paints its own words
    return list(_lines(widget.layout()))


def _with_name(name: str, words: str) -> str:
    return words if not (name and words) else name if words in name else f"{name}: {words}"


def _lines(layout: QLayout | None) -> Iterator[str]:
    for cells in _rows(layout) if layout else ():
        told = [lines for cell in cells if (lines := _cell_lines(cell))]
        names = [cell.accessibleName() for cell in cells if isinstance(cell, QWidget) and not isinstance(cell, QLabel)]
        told = [lines for lines in told if lines[0] not in names]
        if len(told) > 1 and all(len(lines) == 1 for lines in told):
            yield sentences(["  ".join(lines[0] for lines in told)])
        else:
            yield from (line for lines in told for line in lines)


def _cell_lines(cell: LayoutPart) -> list[str]:
    if isinstance(cell, QWidget):
        return [] if cell.isHidden() else lines_in(cell)
    return list(_lines(cell))


def _row_of(layout: QLayout, at: int) -> int:
    if isinstance(layout, QGridLayout):
        return cast(tuple[int, int, int, int], layout.getItemPosition(at))[0]
    across = isinstance(layout, QBoxLayout) and layout.direction() == QBoxLayout.Direction.LeftToRight
    return 0 if across else at


def _rows(layout: QLayout) -> list[list[LayoutPart]]:
    rows: dict[int, list[LayoutPart]] = {}
    for at, part in parts_of(layout).items():
        rows.setdefault(_row_of(layout, at), []).append(part)
    return [rows[row] for row in sorted(rows)]
