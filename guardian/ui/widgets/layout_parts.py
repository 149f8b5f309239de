"""What a layout holds, found without asking for its items.

`itemAt` and its like leave a Python wrapper on an item that Qt later frees unannounced. Whatever Qt next puts at that
address comes back as the item, and the process can abort. Widgets and layouts are QObjects, whose end PySide hears of.
"""

from PySide6.QtWidgets import QLayout, QWidget

LayoutPart = QWidget | QLayout


def parts_of(layout: QLayout) -> dict[int, LayoutPart]:
    """Its widgets and inner layouts, in order, by their index. It must be on a widget, or in a layout that is."""
    owner = layout.parentWidget()
    candidates: list[LayoutPart] = [each for each in layout.children() if isinstance(each, QLayout)]
    if owner:
        candidates += [each for each in owner.children() if isinstance(each, QWidget)]
    by_index = {layout.indexOf(each): each for each in candidates}
    return {at: by_index[at] for at in sorted(by_index) if at >= 0}


def widgets_in(layout: QLayout) -> list[QWidget]:
    """In order, with those of its inner layouts."""
    widgets = []
    for part in parts_of(layout).values():
        if isinstance(part, QWidget):
            widgets.append(part)
        else:
            widgets += widgets_in(part)
    return widgets
