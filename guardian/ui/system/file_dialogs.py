"""The system's file dialogs, which start where users keep their documents."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(_documents()), f"{kinds};;All files (*)")
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, suggested: str, kinds: str) -> Path | None:
    """A name typed without an ending gets the suggested one's."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(_documents() / suggested), kinds)
    if not name:
        return None
    return Path(name if Path(name).suffix else name + Path(suggested).suffix)
