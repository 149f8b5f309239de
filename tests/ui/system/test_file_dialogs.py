import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from guardian.ui.system import file_dialogs


@pytest.fixture
def save_as(qtbot, tmp_path, monkeypatch):
    """Types each name in turn, and gives one answer to every question. Returns the file's name and the questions."""

    def save(*typed, answer=QMessageBox.StandardButton.No):
        replies, asked = iter([*(str(tmp_path / name) for name in typed), ""]), []
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (next(replies), ""))
        monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()) or answer)
        qtbot.addWidget(parent := QWidget())
        path = file_dialogs.file_to_save(parent, "Export", "saga.md", "Markdown (*.md)")
        return path and path.name, asked

    return save


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("Session 3.5", "Session 3.5.md"), ("notes", "notes.md"), ("notes.", "notes.md"), ("NOTES.MD", "NOTES.MD")],
)
def test_a_name_gets_its_ending(save_as, typed, saved):
    assert save_as(typed) == (saved, [])


def test_a_name_that_is_taken_once_it_has_its_ending_is_asked_about(save_as, tmp_path):
    (tmp_path / "notes.md").touch()
    question = ["notes.md already exists. Replace it?"]

    assert save_as("notes") == (None, question)
    assert save_as("notes", "other") == ("other.md", question)
    assert save_as("notes", answer=QMessageBox.StandardButton.Yes) == ("notes.md", question)
    assert save_as("notes.md") == ("notes.md", [])
