"""A pause that a player has asked for. It lasts until it is lifted, through a restart too."""

from typing import Any

from guardian.journal.board import PAUSE
from guardian.journal.waiting import PAUSED
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.window.notices import Notice


class Pause:
    def __init__(self, desk: Desk[Any]) -> None:
        self._desk = desk
        self._show()

    def set(self, paused: bool) -> None:
        """It holds even if the disk will not take it."""
        self._desk.keep(PAUSED, paused)
        self._desk.autosave.now()
        self._desk.tell_screens()
        self._show()

    def _show(self) -> None:
        if self._desk.kept(PAUSED):
            lift = (name_keys("Lift the pause  F6"), lambda: self.set(False))
            self._desk.notify(Notice(PAUSED.kind, PAUSE, (lift,), urgent=True))
        else:
            self._desk.withdraw(PAUSED.kind)
