from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption

from guardian.ui.widgets.labels import in_reading_order

NAME = "ليلى حسن"


def left_to_right(line, *parts):
    """The parts in the order that they are drawn."""
    layout, option = QTextLayout(line), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.beginLayout()
    drawn = layout.createLine()
    layout.endLayout()
    return sorted(parts, key=lambda part: drawn.cursorToX(line.index(part) + 1)[0])


def test_a_number_after_an_arabic_name_is_drawn_after_it(qapp):
    line = f"{NAME}: +12 held victories."

    assert left_to_right(line, NAME, "12") == ["12", NAME]
    assert left_to_right(in_reading_order(line), NAME, "12") == [NAME, "12"]


def test_a_line_that_is_all_arabic_is_left_alone():
    assert in_reading_order("وصلت ليلى في 12 يناير") == "وصلت ليلى في 12 يناير"
