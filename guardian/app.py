"""Starts the window. It is painted first; the game and the campaign load behind it."""

from __future__ import annotations

import builtins
import gc
import linecache
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from PySide6.QtCore import Qt, QTimer

from guardian import games
from guardian.assets import asset
from guardian.errors import Refusal
from guardian.storage.settings import Settings, set_aside_if_damaged
from guardian.ui.system.application import Application
from guardian.ui.window import placement
from guardian.ui.window.appearance import Appearance
from guardian.ui.window.error_reporter import ErrorReporter
from guardian.ui.window.main_window import Window

if TYPE_CHECKING:
    from guardian.phones.endpoint import Endpoint
    from guardian.ui.library.opener import Opener


class Guardian:
    """One window and all that is behind it."""

    def __init__(self) -> None:
        self._about_settings = set_aside_if_damaged()
        self.window = Window(Settings.load())
        self.appearance = Appearance(self.window)
        self.error_reporter = ErrorReporter(self.window)
        self.window.keys.held = []
        self.window.show()

    def load(self, file: Path | None = None, demo: str | None = None, finished: bool = False) -> Opener:
        from guardian.ui.library.opener import Opener

        self.opener = Opener(self.window, self.appearance, games.GAMES, games.game)
        try:
            self.opener.start(file, demo, finished)
        except Exception:
            self.opener.show_library()
            raise
        finally:
            self.window.keys.release()
        if self._about_settings:
            self.window.say(self._about_settings, "bad")
        return self.opener

    def open_file(self, path: Path) -> None:
        """For one that the system hands over."""
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.opener.open(path)

    def invite_phones(self, endpoint: Endpoint) -> None:
        """For --phones. If they cannot be invited, the laptop is still a whole way to play."""
        try:
            if not self.opener.phones:
                raise Refusal("No campaign is open, so no phones were invited; open one, and click Phones.")
            invitation = self.opener.phones.start(endpoint).invitation
            self.opener.phones.invite()
            if not invitation:
                raise Refusal("This computer is on no network, so there is no link for phones yet.")
        except Refusal as refusal:
            _print(str(refusal), sys.stderr)
            self.window.say(str(refusal), "bad")
        else:
            _print(invitation.link, sys.stdout)


def _print(line: str, stream: TextIO) -> None:
    """The window says the same, so a closed pipe is no fault."""
    with suppress(OSError):
        print(line, file=stream, flush=True)


def run(
    file: Path | None = None, demo: str | None = None, finished: bool = False, phones: Endpoint | None = None
) -> int:
    # PySide hooks every import to read the module's source for its __feature__ switches, which Guardian does not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata
    gc.disable()  # starting makes a great many objects and frees next to none
    app = Application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # everything is on disk already
    guardian = Guardian()
    guardian.error_reporter.install()
    window = guardian.window

    def load() -> None:
        from PySide6.QtGui import QIcon

        window.painted.disconnect()
        app.setWindowIcon(QIcon(str(asset("icons/guardian.png"))))
        try:
            asked = app.take_file()
            guardian.load(asked or file, None if asked else demo, finished)
            if phones:
                guardian.invite_phones(phones)
        finally:
            app.open_file = guardian.open_file
            linecache.clearcache()  # PySide has read the source of every module imported after it: 8 MB
            gc.freeze()  # or a full collection would land in the middle of some key press
            gc.enable()

    starter = QTimer(window, singleShot=True)
    starter.timeout.connect(load)
    starter.start(1000)  # a window that starts hidden or minimised is never painted
    window.painted.connect(lambda: starter.start(0))
    app.screenRemoved.connect(lambda: placement.rescue(window), Qt.ConnectionType.QueuedConnection)
    return app.exec()
