"""Tab follows the layouts, so its order stays sensible however and whenever widgets were made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from guardian.ui.widgets.layout_parts import widgets_in
from guardian.ui.widgets.speech import is_listening


def _is_stop(widget: QWidget) -> bool:
    if isinstance(widget, QScrollArea) and (inner := widget.widget()):
        # It needs the keys only if it scrolls and holds no control that would scroll it, or to be read aloud.
        return (widget.verticalScrollBar().maximum() > 0 or is_listening()) and not tab_stops(inner)
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.focusProxy() is None


def _in_order(widget: QWidget) -> Iterator[QWidget]:
    if widget.isVisible() and widget.isEnabled():
        yield widget
        children = (child for child in widget.children() if isinstance(child, QWidget) and not child.isWindow())
        layout = widget.layout()
        laid_out = widgets_in(layout) if layout else []
        for child in dict.fromkeys([*laid_out, *children]):
            yield from _in_order(child)


def tab_stops(within: QWidget) -> list[QWidget]:
    return [widget for widget in _in_order(within) if _is_stop(widget)]


def move_focus(within: QWidget, forward: bool) -> bool:
    widgets = list(_in_order(within))[:: 1 if forward else -1]
    current = within.window().focusWidget()
    after = widgets.index(current) + 1 if current in widgets else 0
    target = next(filter(_is_stop, widgets[after:] + widgets[:after]), None)
    if target:
        target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return target is not None
