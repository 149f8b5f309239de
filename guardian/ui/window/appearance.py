"""The View menu: theme, zoom, motion and sound."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QKeySequence

from guardian.storage.settings import FIT_WINDOW, ZOOMS
from guardian.ui.actions.commands import Command
from guardian.ui.look import stylesheet, theme
from guardian.ui.window.main_window import DESIGN_SIZE, Window

_KEY = QKeySequence.StandardKey
_SWITCHES = {
    "animations": "Animations",
    "sounds": "Sound effects",
    "chime": "Chimes",
    "stay_awake": "Keep the display awake during play",
}


class Appearance(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._settings = window, window.settings
        self._colours: theme.Colours = {}
        settle = QTimer(self, singleShot=True, interval=200)
        settle.timeout.connect(self._refit)
        window.resized.connect(settle.start)
        self.apply()

    @property
    def percent(self) -> int:
        """Left to itself the zoom grows with the window, but more slowly, so a large monitor also shows more."""
        if self._settings.zoom != FIT_WINDOW:
            return self._settings.zoom
        room = min(self._window.width() / DESIGN_SIZE.width(), self._window.height() / DESIGN_SIZE.height())
        return max(zoom for zoom in ZOOMS if zoom <= max(100, 100 + (room - 1) * 80))

    def use(self, colours: theme.Colours) -> None:
        self._colours = colours
        self.apply()

    def apply(self) -> None:
        theme.look.animated = self._settings.animations
        window = self._window
        stylesheet.apply(window, self._settings.theme, self.percent / 100, self._colours, window.body.prepare_restyle)

    def _refit(self) -> None:
        if self.percent / 100 != theme.look.zoom:
            self.apply()

    def _change(self, **values: object) -> None:
        self._settings.change(**values)
        self.apply()

    def _zoom(self, step: int) -> None:
        self._zoom_to(ZOOMS[max(0, min(ZOOMS.index(self.percent) + step, len(ZOOMS) - 1))])

    def _zoom_to(self, zoom: int) -> None:
        self._change(zoom=zoom)
        self._window.say(f"Text at {self.percent}%.")

    def _flip(self, name: str) -> None:
        self._change(**{name: not getattr(self._settings, name)})

    def _flip_theme(self) -> None:
        self._change(theme="light" if self._settings.theme == "dark" else "dark")

    def commands(self) -> list[Command]:
        settings = self._settings
        return [
            Command("View", "Larger text", partial(self._zoom, 1), "Ctrl+=", platform=_KEY.ZoomIn),
            Command("View", "Smaller text", partial(self._zoom, -1), "Ctrl+-", platform=_KEY.ZoomOut),
            Command(
                "View",
                "Size text to the window",
                partial(self._zoom_to, FIT_WINDOW),
                "Ctrl+0",
                checked=lambda: settings.zoom == FIT_WINDOW,
            ),
            Command("View", "Light theme", self._flip_theme, checked=lambda: settings.theme == "light", group=1),
            *(
                Command("View", title, partial(self._flip, name), checked=partial(getattr, settings, name), group=1)
                for name, title in _SWITCHES.items()
            ),
        ]
