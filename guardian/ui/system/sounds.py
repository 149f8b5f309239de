"""The chime and the sounds of the glass. Qt's multimedia libraries are loaded only for the first of them."""

import os
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl
from PySide6.QtWidgets import QApplication

from guardian.assets import asset
from guardian.storage.settings import Settings


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._speaker = Speaker(self)

    def play(self, name: str) -> None:
        if self._settings.chime if name == "chime" else self._settings.sounds:
            QTimer.singleShot(20, self, lambda: self._speaker.play(name))  # after the repaint


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, Any] = {}

    def play(self, name: str) -> None:
        if name not in self._effects:
            self._effects[name] = self._load(name)
        if effect := self._effects[name]:
            effect.play()
        elif name == "chime":
            QApplication.beep()

    def _load(self, name: str) -> Any:
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it lists every optional library that it lacks
        os.environ.setdefault("QT_MEDIA_BACKEND", "none")  # sound effects need no FFmpeg, which is 25 MB of memory
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:  # the system lacks its audio libraries
            return None
        if QMediaDevices.defaultAudioOutput().isNull():
            return None
        effect = QSoundEffect(self)
        effect.setSource(QUrl.fromLocalFile(asset(f"sounds/{name}.wav")))
        return effect
