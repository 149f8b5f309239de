"""Tells a screen reader of each entry as it is recorded, whichever page is in front."""

from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from guardian.journal.entries import Entry
from guardian.journal.history import Moment
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.speech import announce, is_listening, sentences


def spoken_entry(desk: Desk[Any], moment: Moment[Any]) -> str:
    """In the journal's words, and the players' while secrets are hidden."""
    if (line := desk.session.rules.tell(moment, desk.visible, desk.secrets)) is None:
        return "Something private."
    advice = line.turning.next if line.turning and not line.turning.stops_play else ""  # or the banner says it
    return sentences([("Private" if line.private else ""), line.whole, advice])


class SpokenEntries(QObject):
    def __init__(self, desk: Desk[Any], page: QWidget) -> None:
        super().__init__(page)
        self._desk, self._page = desk, page
        desk.recorded.connect(self._heard)

    def _heard(self, entry: Entry) -> None:
        if not is_listening() or entry.act in ("undo", "redo"):  # which say so on the screen
            return
        if entry.act == "play":
            announce(self._page, f"Recorded: {spoken_entry(self._desk, self._desk.history.moments[-1])}")
        else:
            announce(self._page, f"Done: {entry.label}")
