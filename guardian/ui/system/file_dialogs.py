"""The system's file dialogs, which start where users keep their documents."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from guardian.storage import folders


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_documents()), f"{kinds};;All files (*)")
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, suggested: str, kinds: str) -> Path | None:
    """A name typed without the suggested one's ending gets it. The dialog asks only about the name as typed."""
    ending, start = Path(suggested).suffix, str(_documents() / suggested)
    while name := QFileDialog.getSaveFileName(parent, title, start, kinds)[0]:
        if name.lower().endswith(ending):
            return Path(name)
        start = name.removesuffix(".") + ending
        path = Path(start)
        # A campaign is never replaced, so there is nothing to ask: saving refuses.
        if ending == folders.SUFFIX or not os.path.lexists(path) or _may_replace(parent, title, path):
            return path
    return None


def _may_replace(parent: QWidget, title: str, path: Path) -> bool:
    yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
    question = f"{path.name} already exists. Replace it?"
    box = QMessageBox(QMessageBox.Icon.Warning, title, question, yes | no, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(no)
    answer = box.exec()
    box.deleteLater()
    return answer == yes
