"""Qt never finishes laying out more than 65,535 spaces in a row, so a fault here may show as a test that hangs."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from guardian.ui.widgets.fields import Prose
from guardian.ui.widgets.labels import wrap
from guardian.ui.widgets.long_runs import LONGEST_RUN, LONGEST_WRAPPED, MAY_BREAK, can_be_wrapped, for_reading

GAP = " " * 66_000
NOTE = f"The bell{GAP}strikes."


@pytest.mark.parametrize("unit", [" ", "\u3000", " \u2003", "\t", "\u00a0", "x"])
def test_no_long_run_is_given_to_qt_to_wrap(unit):
    text = unit * 66_000

    assert max(map(len, for_reading(text).split(MAY_BREAK))) <= LONGEST_RUN
    assert not can_be_wrapped(text)


def test_ordinary_text_is_left_alone():
    text = "The bell  strikes.\n\n" * 2000 + "鐘" * 20_000

    assert for_reading(text) == text and can_be_wrapped(text)


@pytest.mark.parametrize("most", [0, 2, 6])
def test_a_long_gap_only_ends_its_line(qapp, most):
    assert wrap(NOTE, "body", 400, most) == ("The bell", "strikes.")


def test_an_editor_gives_back_a_long_gap_however_it_came(qtbot):
    opened, restored, pasted = Prose("Words", NOTE), Prose("Words"), Prose("Words")
    restored.setText(NOTE)
    QApplication.clipboard().setText(NOTE)
    pasted.paste()

    for editor in (opened, restored, pasted):
        qtbot.addWidget(editor)
        editor.show()
        editor.grab()
        assert editor.text() == NOTE


def test_an_editor_wraps_again_once_the_gap_is_gone_and_survives_its_return(qtbot):
    qtbot.addWidget(editor := Prose("Words", f"First.\n{NOTE}\nLast."))
    editor.show()

    editor.retype("The bell strikes. " * 100)
    editor.grab()
    assert editor.document().firstBlock().lineCount() > 1

    editor.undo()
    editor.grab()
    assert editor.text() == f"First.\n{NOTE}\nLast."


def test_spaces_that_pile_up_in_an_editor_stop_its_wrapping(qtbot):
    qtbot.addWidget(editor := Prose("Words", " " * LONGEST_WRAPPED))
    assert editor.lineWrapMode() == Prose.LineWrapMode.WidgetWidth

    qtbot.keyClick(editor, Qt.Key.Key_Space)

    assert editor.lineWrapMode() == Prose.LineWrapMode.NoWrap


def test_a_story_line_with_a_long_gap_is_kept_whole_and_shown_again_on_reopening(launch):
    app = launch(demo="devils")
    app.focus.insert(f"/{NOTE}")
    app.press("Return")

    app = launch(app.desk.session.record)

    assert app.last.events[0].text == NOTE
    assert app.rows()[-1].text == "strikes."
    app.go("Chronicle").show_telling("story")
    assert "The bell strikes." in " ".join(app.find("The story in its own voice").toPlainText().split())


def test_the_newest_entry_ends_in_an_ellipsis_once_it_is_taller_than_any_journal(launch):
    app = launch(demo="devils")

    app.focus.insert("/" + "Toll.\n\n" * 5000)
    app.press("Return")

    assert len(app.rows()) == 80 and app.rows()[-1].text.endswith("…")
